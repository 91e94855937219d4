package akin.loader;

import static akin.jena.MappingVocabulary.sssom;

import akin.api.Iris;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.lang.BlankNodeAllocator;
import org.apache.jena.riot.lang.BlankNodeAllocatorFixedSeedHash;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;

/**
 * Reads an SSSOM table into SSSOM's RDF form: an {@code owl:Axiom} for each row, and the mapping's own triple unless
 * the row denies it.
 */
final class SssomReader {
    private static final List<String> ENDS = List.of("subject_id", "predicate_id", "object_id");
    private static final List<Node> END_PROPERTIES =
            List.of(OWL2.annotatedSource.asNode(), OWL2.annotatedProperty.asNode(), OWL2.annotatedTarget.asNode());

    private static final Pattern SLOT = Pattern.compile("\\w+");

    private final TripleReader.Job job;
    private final SssomHeader header;
    private final List<String> columns;
    private final BlankNodeAllocator blankNodes;
    private final Node set;

    private SssomReader(TripleReader.Job job, SssomHeader header, Table.Line names) {
        this.job = job;
        this.header = header;
        columns = names.cells().stream().map(Table::columnName).toList();
        blankNodes = new BlankNodeAllocatorFixedSeedHash(job.blankNodeScope());
        set = header.slots().getOrDefault("mapping_set_id", List.of()).stream()
                .filter(Iris::isAbsolute)
                .findFirst()
                .map(NodeFactory::createURI)
                .orElseGet(blankNodes::create);
        for (String needed : ENDS) {
            if (Collections.frequency(columns, needed) != 1) {
                throw job.error(names.number(), "an SSSOM table needs one column " + needed);
            }
        }
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        List<String> lines = new ArrayList<>(Input.text(bytes).lines().toList());
        // A title among the comments must not hide the prefixes below it.
        List<String> comments = lines.stream()
                .takeWhile(line -> SssomHeader.holds(line) || ENDS.stream().noneMatch(Table.columnName(line)::contains))
                .map(line -> SssomHeader.holds(line) ? line : "")
                .toList();

        SssomHeader header = SssomHeader.parse(comments, job);
        Collections.fill(lines.subList(0, comments.size()), "");
        InputStream body = new ByteArrayInputStream(String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
        List<Table.Line> rows = Table.read(job.input(), body, job.reporter()).stream()
                .dropWhile(row -> row.cells().stream().map(Table::columnName).noneMatch(ENDS::contains))
                .toList();
        if (rows.isEmpty()) {
            throw job.error(0, "an SSSOM table needs the columns " + String.join(", ", ENDS));
        }
        SssomReader reader = new SssomReader(job, header, rows.get(0));
        reader.readHeader();
        rows.stream().filter(row -> !row.cells().equals(rows.get(0).cells())).forEach(reader::readRow);
    }

    private void readHeader() {
        header.prefixes().forEach(job.out()::prefix);
        state(set, RDF.Nodes.type, sssom("MappingSet"));
        header.slots().forEach((slot, texts) -> texts.forEach(text -> stateSlot(set, slot, text)));
    }

    private void readRow(Table.Line row) {
        if (row.cells().size() > columns.size()) {
            throw job.error(row.number(), "the row has more cells than the header");
        }
        if (cell(row, "subject_type").equals("rdfs literal")
                || cell(row, "object_type").equals("rdfs literal")) {
            job.warn(row.number(), "a mapping of a literal is left out");
            return;
        }
        List<Node> ends = ENDS.stream().map(column -> end(row, column)).toList();
        Node record = blankNodes.create();
        state(set, sssom("mappings"), record);
        state(record, RDF.Nodes.type, OWL2.Axiom.asNode());
        for (int i = 0; i < ends.size(); i++) {
            state(record, END_PROPERTIES.get(i), ends.get(i));
        }
        for (int i = 0; i < row.cells().size(); i++) {
            if (!row.cell(i).isEmpty() && !ENDS.contains(columns.get(i))) {
                readCell(record, columns.get(i), row.cell(i), row.number());
            }
        }
        if (cell(row, "predicate_modifier").isEmpty() && !ends.contains(sssom("NoTermFound"))) {
            state(ends.get(0), ends.get(1), ends.get(2));
        }
    }

    private void readCell(Node record, String column, String text, int line) {
        switch (column) {
            case "confidence" -> {
                double value = Table.number(text).orElse(Double.NaN);
                if (!(value >= 0 && value <= 1)) {
                    throw job.error(line, "the confidence must be a number from 0 to 1, not '" + text + "'");
                }
                state(record, sssom(column), NodeFactory.createLiteralDT(String.valueOf(value), XSDDatatype.XSDdouble));
            }
            case "predicate_modifier" -> {
                if (!text.equalsIgnoreCase("Not")) {
                    throw job.error(line, "the predicate_modifier must be Not or empty, not '" + text + "'");
                }
                stateSlot(record, column, "Not");
            }
            default -> stateSlot(record, column, text);
        }
    }

    /** A slot that names things holds IRIs, if they can be made out. */
    private void stateSlot(Node subject, String slot, String text) {
        if (!SLOT.matcher(slot).matches()) {
            job.warn(0, "'" + slot + "' is no name of a slot, so its values are left out");
        } else if (slot.endsWith("_id") || slot.equals("mapping_justification") || slot.equals("license")) {
            for (String item : text.split("\\|", -1)) {
                state(subject, sssom(slot), expand(item).orElseGet(() -> NodeFactory.createLiteralString(item)));
            }
        } else {
            state(subject, sssom(slot), NodeFactory.createLiteralString(text));
        }
    }

    private Node end(Table.Line row, String column) {
        String id = cell(row, column);
        return expand(id)
                .orElseThrow(() -> job.error(
                        row.number(),
                        id.isEmpty()
                                ? "the " + column + " is empty"
                                : "the " + column + " '" + id
                                        + "' is neither an IRI nor a CURIE whose prefix is in the curie_map"));
    }

    /** An OBO id needs no declared prefix, as everywhere in Akin. */
    private Optional<Node> expand(String text) {
        String id = Iris.withoutBrackets(text.strip());
        int colon = id.indexOf(':');
        String namespace = colon < 0 ? null : header.prefixes().get(id.substring(0, colon));
        if (namespace != null && !id.startsWith("//", colon + 1)) {
            return Optional.of(NodeFactory.createURI(namespace + id.substring(colon + 1)));
        }
        return Iris.parse(id).map(NodeFactory::createURI);
    }

    private String cell(Table.Line row, String column) {
        return columns.contains(column) ? row.cell(columns.indexOf(column)) : "";
    }

    private void state(Node subject, Node predicate, Node object) {
        job.out().triple(Triple.create(subject, predicate, object));
    }
}
