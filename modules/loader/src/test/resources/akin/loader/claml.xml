<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE ClaML SYSTEM "ClaML.dtd">
<ClaML version="2.0.0">
  <Title name="made-up" version="2099">A few codes in the shape of ICD-10</Title>
  <ModifierClass modifier="FOURTH" code=".2"><Rubric kind="preferred"><Label xml:lang="en">Kidneys</Label></Rubric></ModifierClass>
  <ModifierClass modifier="FOURTH" code=".9"><Rubric kind="preferred"><Label xml:lang="en">Plain</Label></Rubric></ModifierClass>
  <ModifierClass modifier="FIFTH" code="0"><Rubric kind="preferred"><Label xml:lang="en">Calm</Label></Rubric></ModifierClass>
  <ModifierClass modifier="FIFTH" code="1">
    <Meta name="excludeOnPrecedingModifier" value="FOURTH .9"/>
    <Rubric kind="preferred"><Label xml:lang="en">Acute</Label></Rubric>
  </ModifierClass>
  <Class code="IV" kind="chapter"><SubClass code="E00-E90"/></Class>
  <Class code="E00-E90" kind="block"><SuperClass code="IV"/></Class>
  <Class code="E10-E14" kind="block"><SuperClass code="E00-E90"/><ModifiedBy code="FOURTH"/></Class>
  <Class code="E10" kind="category"><SuperClass code="E10-E14"/><ModifiedBy code="FIFTH"/></Class>
  <Class code="E11" kind="category">
    <SuperClass code="E10-E14"/>
    <Rubric kind="preferred"><Label xml:lang="en">Second type</Label></Rubric>
  </Class>
  <Class code="E12" kind="category"><SuperClass code="E10-E14"/><ExcludeModifier code="FOURTH"/></Class>
  <Class code="E13" kind="category">
    <SuperClass code="E10-E14"/>
    <ModifiedBy code="FOURTH" all="false"><ValidModifierClass code=".9"/></ModifiedBy>
  </Class>
  <Class code="IX" kind="chapter"/>
  <Class code="I10-I10" kind="block"><SuperClass code="IX"/></Class>
  <Class code="I10" kind="category"><SuperClass code="I10-I10"/></Class>
  <Class code="I" kind="chapter"/>
  <Class code="A17" kind="category"><SuperClass code="I"/><ModifiedBy code="FIFTH"/></Class>
  <Class code="A17.0" kind="category" usage="dagger">
    <SuperClass code="A17"/>
    <Rubric kind="preferred"><Label xml:lang="en">Of the meninges<Reference usage="aster">G01</Reference></Label></Rubric>
  </Class>
  <Class code="G01" kind="category" usage="aster"><SuperClass code="I"/></Class>
  <Class code="J09" kind="category"><SuperClass code="I"/></Class>
  <Class code="J09.X" kind="category"><SuperClass code="J09"/></Class>
</ClaML>
