<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">
  <uri name="urn:x:one" uri="one.nt"/>
  <group xml:base="."><rewriteURI uriStartString="urn:y:" rewritePrefix="./"/></group>
</catalog>
