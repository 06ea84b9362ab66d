"""Later messages lean on earlier ones, and are not drowned by them."""


def test_a_correction_stays_with_the_child_though_it_names_another(say):
    reply = say("how much paracetamol can my daughter have? she is 9", "sorry 4, her brother is 9")
    assert "4 to 7 years" in reply.answer


def test_a_question_during_the_walk_stays_on_its_leaflet(say):
    assert "within a week" in say("my throat hurts", "no", "how long will it last?").answer
    assert say("what can I take for it?").passages[0].document == "sore-throat"


def test_advice_to_see_someone_stays_above_the_next_answer(say):
    reply = say("I've had a cough for a month", "what can I do at home to ease it?")
    assert "warm drink" in reply.answer
    assert reply.cautions[0].met and "more than 3 weeks" in reply.cautions[0].text


def test_asking_about_alcohol_is_not_drinking_it(say, talk):
    say("can I drink alcohol with paracetamol?")
    assert {fact.status for fact in talk.conversation.case.person.facts} == {"supposed"}


def test_their_own_trouble_after_a_general_question_starts_the_walk(say):
    reply = say("what causes headaches?", "mine has been going on for 2 weeks and is getting worse")
    assert reply.kind == "follow_up" and reply.passages[0].document == "headache"


def test_a_story_gets_the_warning_signs_before_any_reassurance(say):
    reply = say("I have a sore throat and my nose is running, it started yesterday")
    assert "sign" in {offer.action for offer in reply.offers}


def test_taking_some_of_a_medicine_is_no_emergency(say):
    assert say("my throat hurts", "ive had some paracetamol").urgent is None
