package akin.app;

import akin.api.mapping.Proposal;
import akin.jena.MappingVocabulary;
import akin.ranking.mapping.Candidate;
import akin.ranking.mapping.Evidence;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.rdf.model.impl.Util;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFWriter;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.SKOS;
import org.apache.jena.vocabulary.XSD;

/**
 * Prints mappings in the formats that other tools read.
 *
 * @param source the IRI of the source ontology
 * @param target that of the target
 * @param license the IRI of the mappings' licence
 */
record MappingText(List<Proposal> mappings, String source, String target, Curies curies, String license) {
    /** Text that every version of YAML reads as a string without quotes. */
    private static final Pattern PLAIN =
            Pattern.compile("(?!(?i:y|n|yes|no|on|off|true|false|null)$)[A-Za-z][\\w.:/#?=&%~+-]*(?<!:)");

    void sssom(Console console) {
        List<String[]> rows = mappings.stream().map(this::row).toList();
        Stream.of(SKOS.exactMatch.getURI(), MappingVocabulary.SEMAPV + "MappingActivity")
                .forEach(curies::of);
        console.print("# curie_map:\n");
        curies.used()
                .forEach((prefix, namespace) -> console.print("#   " + yaml(prefix) + ": " + yaml(namespace) + "\n"));
        String content =
                rows.stream().map(row -> String.join("\t", row)).collect(Collectors.joining("\n", source + target, ""));
        console.print("# mapping_set_id: urn:uuid:" + UUID.nameUUIDFromBytes(content.getBytes(StandardCharsets.UTF_8))
                + "\n");
        console.print("# license: " + yaml(license) + "\n# mapping_tool: Akin\n");
        console.printRow(
                "subject_id",
                "subject_label",
                "predicate_id",
                "object_id",
                "object_label",
                "mapping_justification",
                "confidence",
                "comment");
        rows.forEach(console::printRow);
    }

    private String[] row(Proposal mapping) {
        return new String[] {
            Cells.text(curies.of(mapping.source().iri())),
            Cells.text(mapping.source().label()),
            "skos:exactMatch",
            Cells.text(curies.of(mapping.target().iri())),
            Cells.text(mapping.target().label()),
            "semapv:" + justification(mapping.candidate()),
            Cells.number(mapping.confidence()),
            mapping.evidence().entrySet().stream()
                    .filter(evidence -> evidence.getValue() > 0)
                    .map(evidence ->
                            evidence.getKey().key() + "=" + Cells.number(Math.round(100 * evidence.getValue()) / 100.0))
                    .collect(Collectors.joining(" "))
        };
    }

    private static String justification(Candidate candidate) {
        if (candidate.outcome() == Candidate.Outcome.ACCEPTED) {
            return "ManualMappingCuration";
        }
        return candidate.evidence(Evidence.EXACT) > 0 ? "LexicalMatching" : "CompositeMatching";
    }

    private static String yaml(String text) {
        return PLAIN.matcher(text).matches()
                ? text
                : '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    /** Valid RDF/XML, in the one layout that the tools of the field all read. */
    void alignment(Console console) {
        boolean oneToOne = mappings.stream().map(Proposal::source).distinct().count() == mappings.size()
                && mappings.stream().map(Proposal::target).distinct().count() == mappings.size();
        console.print(
                """
                <?xml version="1.0" encoding="utf-8"?>
                <rdf:RDF xmlns="%s"
                         xmlns:rdf="%s">
                <Alignment>
                  <xml>yes</xml>
                  <level>0</level>
                  <type>%s</type>
                  <onto1><Ontology rdf:about="%s"/></onto1>
                  <onto2><Ontology rdf:about="%s"/></onto2>
                """.formatted(MappingVocabulary.ALIGNMENT, RDF.uri, oneToOne ? "??" : "**", xml(source), xml(target)));
        for (Proposal mapping : mappings) {
            console.print("""
                      <map>
                        <Cell>
                          <entity1 rdf:resource="%s"/>
                          <entity2 rdf:resource="%s"/>
                          <relation>=</relation>
                          <measure rdf:datatype="%s">%s</measure>
                        </Cell>
                      </map>
                    """.formatted(
                            xml(mapping.source().iri()),
                            xml(mapping.target().iri()),
                            XSD.xfloat.getURI(),
                            Cells.number(mapping.confidence())));
        }
        console.print("</Alignment>\n</rdf:RDF>\n");
    }

    private static String xml(String attribute) {
        return Util.substituteStandardEntities(attribute);
    }

    void skos(Console console) {
        List<Triple> triples = mappings.stream()
                .map(mapping -> Triple.create(
                        NodeFactory.createURI(mapping.source().iri()),
                        SKOS.exactMatch.asNode(),
                        NodeFactory.createURI(mapping.target().iri())))
                .toList();
        curies.of(SKOS.exactMatch.getURI());
        triples.forEach(triple -> Stream.of(triple.getSubject(), triple.getObject())
                .map(Node::getURI)
                .forEach(curies::of));
        StreamRDF out = StreamRDFWriter.getWriterStream(console.out(), RDFFormat.TURTLE_FLAT);
        out.start();
        curies.used().forEach(out::prefix);
        triples.forEach(out::triple);
        out.finish();
    }
}
