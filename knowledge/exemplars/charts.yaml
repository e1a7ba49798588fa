# Model-written. `surprisal` is kept here to spare a download of GPT-2; a test recomputes it.
- patient: 30-year-old woman
  complaint: An itchy rash on the wrist for 4 days.
  history: Began wearing a new bracelet last week.
  medications: None.
  allergies: No known drug allergies.
  family_history: No inherited illness.
  social_history: Works in an office; does not smoke.
  vital_signs: Temperature 36.8°C, pulse 72/min, respirations 14/min, blood pressure 118/74 mm Hg.
  examination: A band of vesicles on the left wrist.
  tests: A patch test is positive.
  lead_in: Which of the following is the most likely diagnosis?
  key: Allergic contact dermatitis
  surprisal: 13.68
- patient: 46-year-old man
  complaint: Heel pain with the first steps of the morning.
  history: Took up running 2 months ago.
  medications: None.
  allergies: No known drug allergies.
  family_history: No inherited illness.
  social_history: Teacher; does not smoke.
  vital_signs: Temperature 36.7°C, pulse 68/min, respirations 14/min, blood pressure 124/78 mm Hg.
  examination: Tenderness under the heel, worse on raising the toes.
  tests: An x-ray shows no fracture.
  lead_in: Which of the following is the most likely diagnosis?
  key: Plantar fasciitis
  surprisal: 12.1
- patient: 9-year-old girl
  complaint: Ear pain for 2 days.
  history: Swims every day.
  medications: None.
  allergies: No known drug allergies.
  family_history: No inherited illness.
  social_history: Lives with both parents.
  vital_signs: Temperature 37.0°C, pulse 88/min, respirations 18/min, blood pressure 102/64 mm Hg.
  examination: Pain on pulling the auricle and a swollen canal.
  tests: A swab grows gram-negative rods.
  lead_in: Which of the following is the most appropriate treatment?
  key: Ciprofloxacin ear drops
  surprisal: 23.14
- patient: 68-year-old man
  complaint: A shadow spreading over one eye since morning.
  history: Saw flashes and floaters yesterday.
  medications: A multivitamin.
  allergies: No known drug allergies.
  family_history: No inherited illness.
  social_history: Retired; does not smoke.
  vital_signs: Temperature 36.6°C, pulse 74/min, respirations 14/min, blood pressure 132/80 mm Hg.
  examination: A gray, billowing fold in the fundus.
  tests: Ocular ultrasound shows a mobile membrane.
  lead_in: Which of the following is the most likely diagnosis?
  key: Retinal detachment
  surprisal: 13.36
- patient: 27-year-old woman
  complaint: A painful breast and chills since yesterday.
  history: Has been breastfeeding for 3 weeks.
  medications: A prenatal vitamin.
  allergies: No known drug allergies.
  family_history: No inherited illness.
  social_history: Lives with her partner; does not smoke.
  vital_signs: Temperature 38.6°C, pulse 98/min, respirations 16/min, blood pressure 114/70 mm Hg.
  examination: A firm, red wedge on the right breast.
  tests: Ultrasound shows no fluid collection.
  lead_in: Which of the following is the most appropriate treatment?
  key: Dicloxacillin
  surprisal: 25.24
- patient: 22-year-old man
  complaint: Wrist pain since a fall yesterday.
  history: Landed on his outstretched hand.
  medications: None.
  allergies: No known drug allergies.
  family_history: No inherited illness.
  social_history: Student; does not smoke.
  vital_signs: Temperature 36.7°C, pulse 70/min, respirations 14/min, blood pressure 120/76 mm Hg.
  examination: Tenderness in the anatomic snuffbox.
  tests: An x-ray shows a line across one carpal bone.
  lead_in: This patient is at greatest risk for which of the following?
  key: Avascular necrosis
  surprisal: 18.51
- patient: 35-year-old woman
  complaint: Drooping of the face since waking.
  history: Sounds seem loud in the right ear.
  medications: None.
  allergies: No known drug allergies.
  family_history: No inherited illness.
  social_history: Accountant; does not smoke.
  vital_signs: Temperature 36.9°C, pulse 76/min, respirations 14/min, blood pressure 116/72 mm Hg.
  examination: Weakness of the whole right face, including the forehead.
  tests: Blood glucose is 92 mg/dL.
  lead_in: Which of the following is the most likely diagnosis?
  key: Bell palsy
  surprisal: 18.65
- patient: 7-year-old boy
  complaint: Anal itching at night for 2 weeks.
  history: His sister has the same symptom.
  medications: None.
  allergies: No known drug allergies.
  family_history: No inherited illness.
  social_history: Attends primary school.
  vital_signs: Temperature 36.8°C, pulse 90/min, respirations 20/min, blood pressure 100/62 mm Hg.
  examination: Scratch marks around the anus.
  tests: A tape test shows eggs flattened on one side.
  lead_in: Which of the following is the most likely cause of this patient's condition?
  key: Enterobius vermicularis
  surprisal: 36.67
- patient: 58-year-old woman
  complaint: A stiff, aching shoulder for 5 months.
  history: Has type 2 diabetes.
  medications: Metformin.
  allergies: No known drug allergies.
  family_history: Mother has diabetes.
  social_history: Librarian; does not smoke.
  vital_signs: Temperature 36.7°C, pulse 78/min, respirations 14/min, blood pressure 130/82 mm Hg.
  examination: Loss of both active and passive rotation.
  tests: An x-ray shows a preserved joint space.
  lead_in: Which of the following is the most likely diagnosis?
  key: Adhesive capsulitis
  surprisal: 30.28
- patient: 19-year-old man
  complaint: Pale patches on the back since summer.
  history: Sweats heavily at work.
  medications: None.
  allergies: No known drug allergies.
  family_history: No inherited illness.
  social_history: Gardener; does not smoke.
  vital_signs: Temperature 36.8°C, pulse 66/min, respirations 14/min, blood pressure 118/72 mm Hg.
  examination: Finely scaling macules on the trunk.
  tests: A scraping shows short hyphae and round yeasts.
  lead_in: Which of the following is the most likely cause of this patient's condition?
  key: Malassezia furfur
  surprisal: 36.7
- patient: 63-year-old man
  complaint: Painful swelling under the jaw at meals.
  history: Drinks little water.
  medications: Hydrochlorothiazide.
  allergies: No known drug allergies.
  family_history: No inherited illness.
  social_history: Driver; does not smoke.
  vital_signs: Temperature 37.0°C, pulse 72/min, respirations 14/min, blood pressure 134/82 mm Hg.
  examination: A hard lump in the floor of the mouth.
  tests: Ultrasound shows a dilated duct.
  lead_in: Which of the following is the most likely diagnosis?
  key: Sialolithiasis
  surprisal: 27.83
- patient: 41-year-old woman
  complaint: Pain on defecation for 3 weeks.
  history: Often passes hard stools.
  medications: Ferrous sulfate.
  allergies: No known drug allergies.
  family_history: No inherited illness.
  social_history: Cashier; does not smoke.
  vital_signs: Temperature 36.7°C, pulse 74/min, respirations 14/min, blood pressure 122/76 mm Hg.
  examination: A linear tear in the posterior midline.
  tests: Hemoglobin is 12.9 g/dL.
  lead_in: Which of the following is the most appropriate treatment?
  key: Topical nifedipine
  surprisal: 20.7
