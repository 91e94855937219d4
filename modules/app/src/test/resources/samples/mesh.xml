<?xml version="1.0"?>
<DescriptorRecordSet>
  <DescriptorRecord>
    <DescriptorUI>D1</DescriptorUI><DescriptorName><String>Eye</String></DescriptorName>
    <TreeNumberList><TreeNumber>A01.456</TreeNumber><TreeNumber>A09.371</TreeNumber></TreeNumberList>
  </DescriptorRecord>
  <DescriptorRecord><DescriptorUI>D2</DescriptorUI><DescriptorName><String>Unplaced</String></DescriptorName></DescriptorRecord>
</DescriptorRecordSet>
