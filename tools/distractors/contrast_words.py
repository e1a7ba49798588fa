"""Words and word parts that stand in for one another in a wrong answer, a series to a line."""

from tools.distractors.numeric import NUMBER_WORDS

_WORDS = """
increase decrease|increases decreases|increased decreased|increasing decreasing
high low|higher lower|highest lowest|more less|most least|large small|larger smaller
largest smallest|long short|longer shorter|longest shortest|fast slow|faster slower
strong weak|stronger weaker|thick thin|maximum minimum|major minor|greater lesser
positive negative neutral|positively negatively|left right|upper lower|above below
before after|early late|inside outside|inner outer|internal external|inward outward
upward downward|forward backward|top bottom|open closed|opens closes|same different
anterior posterior|superior inferior|medial lateral|proximal distal|dorsal ventral
superficial deep|central peripheral|ascending descending transverse|afferent efferent
cervical thoracic lumbar sacral|frontal parietal temporal occipital|sagittal coronal transverse
maxillary mandibular|maxilla mandible|mesial distal|buccal lingual|incisor canine premolar molar
flexion extension|abduction adduction|pronation supination|flexor extensor|inversion eversion
artery vein|arteries veins|arterial venous|atrium ventricle|atria ventricles|atrial ventricular
systole diastole|systolic diastolic|inspiration expiration|inhalation exhalation
sensory motor|sympathetic parasympathetic|somatic visceral autonomic|cortex medulla
skeletal smooth cardiac|simple stratified pseudostratified|squamous cuboidal columnar
acute chronic|benign malignant|dominant recessive|congenital acquired|innate adaptive
primary secondary tertiary quaternary|first second third fourth fifth|1st 2nd 3rd 4th 5th
single double triple|alpha beta gamma delta|active passive|direct indirect|directly inversely
agonist antagonist|inhibits stimulates|inhibit stimulate|inhibition stimulation
activation inactivation|contraction relaxation|contracts relaxes|constriction dilation
vasoconstriction vasodilation|constricts dilates|present absent|presence absence
excess deficiency|gain loss|gains loses|gained lost|absorbs releases|absorbed released
acidosis alkalosis|metabolic respiratory|acid base|acidic basic neutral|oxidation reduction
oxidized reduced|oxidised reduced|anode cathode|cation anion|cations anions
solid liquid gas|solids liquids gases|ionic covalent metallic|polar nonpolar
proton neutron electron|protons neutrons electrons|physical chemical|organic inorganic
kinetic potential thermal|scalar vector|series parallel|concave convex|real virtual
horizontal vertical|transverse longitudinal|attract repel|attraction repulsion|static dynamic
elastic inelastic|north south east west|hot cold|heating cooling|light dark|day night
aerobic anaerobic|sexual asexual|haploid diploid|mitosis meiosis|dna rna|male female
prokaryotic eukaryotic|prokaryotes eukaryotes|saturated unsaturated|soluble insoluble
reversible irreversible|voluntary involuntary|stable unstable|complete incomplete|can cannot
"""
_PREFIXES = """
hyper hypo iso|inter intra extra|endo exo ecto meso|pre post|micro macro|homo hetero|mono di poly
uni bi multi|tachy brady|supra infra sub|epi peri endo|ana cata|ipsi contra|over under
"""
_CJK = """
上昇 低下|増加 減少|亢進 低下|促進 抑制|収縮 拡張|陽性 陰性|急性 慢性|動脈 静脈|延長 短縮|内側 外側
升高 降低|增加 减少|增大 减小|促进 抑制|收缩 舒张|阳性 阴性|动脉 静脉|增强 减弱|内侧 外侧|正比 反比
"""


def _series(table: str) -> list[list[str]]:
    return [line.split() for line in table.strip().replace("\n", "|").split("|")]


WORD_SERIES = [*_series(_WORDS), list(NUMBER_WORDS[1:7]), ["i", "ii", "iii", "iv", "v"]]
PREFIX_SERIES = _series(_PREFIXES)
CJK_SERIES = _series(_CJK)
