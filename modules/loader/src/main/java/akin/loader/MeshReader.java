package akin.loader;

import akin.api.Mesh;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;

/**
 * Reads MeSH. Each tree number is a term, with its descriptor's name and id. Merging a descriptor's positions would
 * hand the ancestors of each to the children of all, and so put Eyebrows under Sense Organs.
 */
final class MeshReader {
    static final List<String> TREE_COLUMNS = List.of("mesh_tree_number", "tree_number", "treenumber", "tree_numbers");

    /** The first line of NLM's mtrees files, which have no header. */
    static final Pattern TREES_FILE = Pattern.compile("[^;\\r\\n]+;[A-Z]\\d\\d(\\.\\d{3})*+\\s*(\\R|$)");

    private static final Pattern TREE_NUMBER = Pattern.compile("[A-NVZ]\\d\\d(\\.\\d{3})*+");
    private static final int MOST_PARTS = 101;
    private static final Map<String, String> CATEGORIES = Map.ofEntries(
            Map.entry("A", "Anatomy Category"),
            Map.entry("B", "Organisms Category"),
            Map.entry("C", "Diseases Category"),
            Map.entry("D", "Chemicals and Drugs Category"),
            Map.entry("E", "Analytical, Diagnostic and Therapeutic Techniques and Equipment Category"),
            Map.entry("F", "Psychiatry and Psychology Category"),
            Map.entry("G", "Phenomena and Processes Category"),
            Map.entry("H", "Disciplines and Occupations Category"),
            Map.entry("I", "Anthropology, Education, Sociology and Social Phenomena Category"),
            Map.entry("J", "Technology, Industry, and Agriculture Category"),
            Map.entry("K", "Humanities Category"),
            Map.entry("L", "Information Science Category"),
            Map.entry("M", "Named Groups Category"),
            Map.entry("N", "Health Care Category"),
            Map.entry("V", "Publication Characteristics Category"),
            Map.entry("Z", "Geographicals Category"));

    private final TripleReader.Job job;
    private final TermWriter writer;
    private final Set<String> linked = new HashSet<>();

    private MeshReader(TripleReader.Job job) {
        this.job = job;
        writer = new TermWriter(job.out(), Mesh.NAMESPACE);
    }

    /** A table with a header. */
    static void readTable(InputStream bytes, TripleReader.Job job) throws IOException {
        Sheet sheet = Sheet.below(Table.read(job.input(), bytes, job.reporter()), job.input(), TREE_COLUMNS);
        int numbers = sheet.column(TREE_COLUMNS);
        int name = sheet.column(
                List.of("mesh_name", "descriptor_name", "name", "label", "heading", "mesh_heading", "term"));
        int id = sheet.column(List.of("mesh_id", "descriptor_ui", "descriptor", "desc_ui", "ui", "id"));
        MeshReader reader = new MeshReader(job);
        for (Table.Line row : sheet.rows()) {
            for (String number : row.cell(numbers).split("[|;,]", -1)) {
                reader.add(number.strip(), row.cell(name), row.cell(id), row.number());
            }
        }
        reader.finish();
    }

    /** NLM's mtrees: a name and a tree number on each line. */
    static void readTrees(InputStream bytes, TripleReader.Job job) throws IOException {
        MeshReader reader = new MeshReader(job);
        Table.read(job.input(), bytes, job.reporter())
                .forEach(row -> reader.add(row.cell(1), row.cell(0), "", row.number()));
        reader.finish();
    }

    /** NLM's descriptor XML. */
    static void readXml(InputStream bytes, TripleReader.Job job) throws IOException {
        MeshReader reader = new MeshReader(job);
        Xml.stream(bytes, job, record -> {
            String name = record.child("DescriptorName").text();
            String id = record.child("DescriptorUI").text();
            List<Xml> numbers =
                    record.children("TreeNumberList").flatMap(Xml::children).toList();
            numbers.forEach(number -> reader.add(number.text(), name, id, number.line()));
            if (numbers.isEmpty()) {
                reader.add("", name, id, record.line());
            }
        });
        reader.finish();
    }

    private void add(String number, String name, String descriptor, int line) {
        if (number.isEmpty()) {
            job.warn(line, (descriptor + " " + name).strip() + " has no tree number, and is left out");
            return;
        }
        if (!TREE_NUMBER.matcher(number).matches()) {
            throw job.error(line, "'" + number + "' is no MeSH tree number, such as C14.280.647");
        }
        if (StringUtils.countMatches(number, '.') >= MOST_PARTS) {
            throw job.error(line, "a tree number has more than " + MOST_PARTS + " parts, the limit");
        }
        Node term = writer.declare(number, name);
        writer.code(term, descriptor);
        for (String at = number; linked.add(at); at = parent(at)) {
            if (at.length() == 1) {
                writer.declare(at, CATEGORIES.getOrDefault(at, ""));
            } else {
                writer.link(writer.term(at), writer.term(parent(at)));
            }
        }
    }

    private static String parent(String number) {
        return number.substring(0, Math.max(number.lastIndexOf('.'), 1));
    }

    private void finish() {
        if (linked.isEmpty()) {
            throw job.input().error("the file has no tree number");
        }
        writer.header("");
    }
}
