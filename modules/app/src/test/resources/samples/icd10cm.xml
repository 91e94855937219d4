<?xml version="1.0" encoding="utf-8"?>
<ICD10CM.tabular>
  <version>2021</version>
  <chapter>
    <name>19</name><desc>Injuries</desc>
    <section id="S00-S19"><desc>Above the chest</desc></section>
    <section id="S00-S09">
      <desc>Of the head</desc>
      <diag>
        <name>S06</name><desc>Within the skull</desc>
        <sevenChrDef><extension char="A">first</extension><extension char="D">later</extension></sevenChrDef>
        <diag><name>S06.0</name><desc>A blow</desc><diag><name>S06.0X7</name><desc>A fatal one</desc></diag></diag>
      </diag>
    </section>
  </chapter>
</ICD10CM.tabular>
