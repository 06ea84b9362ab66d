import json

from fhir.resources.R4B.plandefinition import PlanDefinition

from engine.language.terms import words
from engine.trees.fhir import to_fhir
from engine.trees.forest import conditions
from tests.console.conftest import branch_with
from tests.library.building import document, library_of


def decisions(holder, above=()):
    """Each decision with the conditions that govern it."""
    for action in holder.action:
        governing = (*above, *(condition.expression.expression for condition in action.condition or ()))
        yield from decisions(action, governing) if action.action else [(governing, action)]


def test_a_dosing_table_becomes_a_draft_plan(engine, dectsup):
    row = branch_with(engine, "5 ml twice")
    status, output, _ = dectsup("tree", "export", engine.library.tree_id(row.document, row.path), "--format", "fhir")
    plan = PlanDefinition.model_validate_json(output)
    assert (status, plan.status) == (0, "draft")
    found = {action.title.removeprefix("Dose: "): governing for governing, action in decisions(plan)}
    assert found.keys() == {"5 ml twice a day", "10 ml twice a day"}
    assert found["5 ml twice a day"] == ("Age: 2 to 5 years",) and "2 to 5" not in str(found["10 ml twice a day"])
    assert "Age < 2 years" in plan.usage and "< 2" not in json.dumps(json.loads(output)["action"])


def test_a_decision_that_another_chain_goes_on_from_is_not_its_own_condition(settings):
    library = library_of(settings, document("flu", "fever high: rest *now*", "fever high: rest *now*: drink water"))
    (listing,) = library.trees()
    plan = PlanDefinition.model_validate_json(to_fhir(library.tree(listing.id), ()))
    assert [(governing, action.documentation[0].citation) for governing, action in decisions(plan)] == [
        (("fever high",), r"fever high: rest \*now\*"),
        (("fever high", "rest *now*"), r"fever high: rest \*now\*: drink water"),
    ]


def test_every_sample_tree_is_valid_and_keeps_each_path_with_its_conditions_and_citation(sample_engine):
    library = sample_engine.library
    for tree in (library.tree(listing.id) for listing in library.trees()):
        exported = list(decisions(PlanDefinition.model_validate_json(to_fhir(tree, library.negations(tree)))))
        assert len(exported) == len(tree.members)
        for member in tree.members:
            assert any(
                action.textEquivalent == member.quote
                and action.documentation[0].label.startswith(f"{member.path.document}#")
                and all(
                    set(words(premise.node.text)) <= set(words(" ".join((*governing, action.title))))
                    for premise in conditions(member.path)
                    if premise.relation == "condition"
                )
                for governing, action in exported
            ), member.quote


def test_a_retired_chain_is_not_exported(engine, dectsup):
    row = branch_with(engine, "5 ml twice")
    engine.review.retire(row.document, row.path, operator="Duty pharmacist")
    output = dectsup("tree", "export", engine.library.tree_id(row.document, row.path), "--format", "fhir").out
    assert "10 ml twice" in output and "5 ml twice" not in output
