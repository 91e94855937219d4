id: p1
subject: {id: proband, age: 1.5}
phenotypicFeatures:
  - type: &first
      id: "T:C"
    excluded: false
  - type: *first
    negated: !!bool true
