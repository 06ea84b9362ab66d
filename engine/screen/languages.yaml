# Common words that tell English from other languages in the Latin alphabet. Other alphabets need no list.
english: >-
  the and or but if of to for with without from at by about after before is are were be been have has had having does did
  doesnt dont cant cannot can could should would may might must not what whats which when where why how who this that these
  those it its im ive my mine we our you your she his they their there any some much many more too very long since than
  take taking taken took give get got need help feel feeling hurt hurts hurting ache sore fever cough cold headache rash
  sick ill child baby daughter wife husband mum mom dad old year years day days week weeks month months hour hours night
  dosing dosage daily tablet tablets pill pills medicine drug side effects effect safe pregnant blood chest back head
  stomach throat skin eye eyes ear leg disease syndrome symptoms treatment cause causes doctor please thanks thank hello
  max weight high low renal adult pt hx pain use used mean means say spell

# Words that are neither English nor clinical shorthand.
foreign: >-
  hola gracias buenos buenas tengo tiene tienes estoy está esta estás duele dolor cabeza fiebre puedo puede tomar cuánto
  cuanto cuánta cuántas cuál cual qué que cómo como dónde cuando cuándo porque pero muy mucho hijo hija niño niña años días
  desde hace garganta pecho estómago ayuda necesito debo hacer una los las del por embarazada síntomas sintomas pastillas
  efectos secundarios sangre espalda respirar resfriado tratamiento
  bonjour bonsoir salut merci beaucoup jai suis cest nest avec pourquoi quoi quel quelle quels combien depuis une les dans
  je vous nous mon fils fille enfant tête tete ventre fièvre fievre toux douleur douleurs prendre peux puis faire
  jours très aidez besoin enceinte rhume poitrine médicament
  hallo danke guten bitte ich habe nicht und ist sind ein eine einen mein meine meinem kann darf wie viel viele welche
  warum seit tagen für fur bei auf ohne schmerzen kopfschmerzen bauchschmerzen halsschmerzen rückenschmerzen fieber husten
  hilfe nehmen einnehmen erkältung tun gegen sehr nebenwirkungen
  ciao grazie buongiorno buonasera sono che cosa quanto quanta quale posso devo della delle degli gli figlio figlia febbre
  tosse dolore testa gola giorni prendere aiuto molto perché anni raffreddore
  olá obrigado obrigada bom estou tenho não nao você meu minha filho filha febre cabeça uma muito fazer ajuda quantos
  preciso remédio dias
  hoi bedankt goedemorgen ik heb heeft mijn het een niet hoeveel wat moet voor hoofdpijn buikpijn keelpijn pijn koorts dagen
  hej tack jag jeg har och ikke inte hur hvor hvad hva ont vondt ondt feber huvudvärk hodepine hjälp mycket
  minulla mitä kuinka paljon kuume kuumetta päänsärky kipua kiitos lapsella olen voinko
  cześć dzień dobry dziękuję jest jestem się sie mnie boli ból głowa głowy gorączkę gorączka dziecko czy mogę jak ile nie
  dobrý děkuji mám bolí hlava jsem kolik prosím horečku imam glava hvala molim koliko temperaturu
  bună mulțumesc doare durere capul copilul febră pentru sunt să și
  szia köszönöm fáj fejem nagyon hogy mennyi egy vagyok lázas
  merhaba selam teşekkürler teşekkür başım ağrıyor ağrısı ağrı ateşi ateşim için nasıl kaç çok bir benim yapmalıyım
  saya anak sakit kepala demam batuk obat ubat berapa tidak yang untuk dengan bagaimana terima kasih selamat sudah perut apa
  ako ang mga masakit lagnat gamot salamat kumusta ano aking ulo
  tôi bị không đau đầu sốt thuốc chào xin của uống
  habari asante jambo maumivu kichwa homa mtoto dawa nina sana nini yangu
  mujhe mera meri mere hai hain kya dard bukhar nahi raha rahi bahut namaste dawai
  privet spasibo menya bolit golova chto delat kak rebenka pomogite

# Words of other languages that are also English, names or shorthand. They count half, and never alone.
shared: >-
  de la el en es un se si mi me su al lo le y con para sin tos dosis mal au du et est il ma pas pour sur ai des ans gorge
  der die das den mit hat was kind lange zu im di ho ha da per non mio mia o os um em eu com dor dia do na ja je van kan
  met mag er min mam co ne ve var ko ng sa ki ka u
