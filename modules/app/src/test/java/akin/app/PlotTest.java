package akin.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** {@code --plot}, read back with an XML parser. */
class PlotTest {
    private static final String ANIMALS = "src/test/resources/page/animals.ttl";
    private static final String ZOOS = "src/test/resources/page/zoos.ttl";
    private static final String ODD = "http://example.org/animals/odd";
    private static final String TEAL = "#0f766e";

    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("plot.svg");
    }

    private Run run(String input, String... arguments) {
        return Run.withInput(
                input,
                Stream.concat(Stream.of(arguments), Stream.of("--data", ANIMALS, "--plot", file().toString()))
                        .toArray(String[]::new));
    }

    private List<Element> elements(String name) throws Exception {
        NodeList all = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(file().toFile())
                .getElementsByTagNameNS("http://www.w3.org/2000/svg", name);
        return IntStream.range(0, all.getLength())
                .mapToObj(i -> (Element) all.item(i))
                .toList();
    }

    private List<String> texts() throws Exception {
        return elements("text").stream().map(Element::getTextContent).toList();
    }

    private static double number(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute));
    }

    @Test
    void explainMarksTheCommonAncestorAndPrintsTheSameTable() throws Exception {
        Run run = run("", "explain", "wing", "crow", "--measure", "rada");

        assertThat(run).isEqualTo(Run.of("explain", "wing", "crow", "--measure", "rada", "--data", ANIMALS));
        assertThat(texts())
                .contains("wing", "crow", "bird", "animal", "rada = 2, with ic=seco and relations=is_a,part_of")
                .doesNotContain("mammal");
        Element marked = elements("rect").stream()
                .filter(box -> box.getAttribute("fill").equals(TEAL))
                .findFirst()
                .orElseThrow();
        assertThat(marked.getNextSibling().getNextSibling().getTextContent()).isEqualTo("bird");
        assertThat(elements("path"))
                .filteredOn(path -> path.getAttribute("stroke-dasharray").equals("5 3"))
                .hasSize(1);
    }

    @Test
    void aLabelStaysText() throws Exception {
        Path more = Files.writeString(
                folder.resolve("more.ttl"),
                Http.PREFIXES + ":bell rdfs:subClassOf <" + ODD + "> ; rdfs:label \"]]>\\u0007</text>\\uFFFF\" .");

        assertThat(run("", "explain", ODD, "http://example.org/bell", "--data", more.toString())
                        .status())
                .isZero();
        assertThat(String.join(" ", texts())).contains("=<b>bold</b> & \"x\") } DROP ALL # \\u0022 'y'", "]]> </text>");
        assertThat(elements("*"))
                .extracting(Element::getLocalName)
                .containsOnly("svg", "title", "rect", "path", "text", "line");
    }

    @Test
    void evaluateDrawsEachCorrelationWhereTheTableSays() throws Exception {
        String ratings = "a,b,<r>\ndog,house cat,4\ncrow,barn owl,3\ndog,crow,1\nmammal,dog,3\nbird,carnivore,2\n";

        Run run = run(ratings, "evaluate", "-", "--measure", "lin,rada");

        assertThat(texts()).contains("<r>", "lin", "rada (distance)");
        List<Element> axis = elements("text").stream()
                .filter(text -> text.getTextContent().matches("0|1"))
                .toList();
        double zero = number(axis.get(0), "x");
        double[] drawn = elements("circle").stream()
                .mapToDouble(dot -> (number(dot, "cx") - zero) / (number(axis.get(1), "x") - zero))
                .toArray();
        double[] printed = run.out()
                .lines()
                .skip(1)
                .flatMap(row -> Stream.of(row.split("\t")[4], row.split("\t")[7]))
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat(drawn).hasSize(4).containsExactly(printed, within(0.001));
    }

    @Test
    void matrixDrawsEveryCellInClusteredOrderWhateverTheTableLists() throws Exception {
        Run run = run(
                "dog\ncrow\nunicorn\nhouse cat\nbarn owl\n",
                "matrix",
                "--terms",
                "-",
                "--measure",
                "rada",
                "--top",
                "1");

        assertThat(run.status()).isZero();
        assertThat(texts())
                .startsWith("dog", "house cat", "crow", "barn owl", "unicorn")
                .containsSequence("0", "2", "5", "5", "2", "0", "5", "5")
                .contains("no value");
    }

    @Test
    void matrixDrawsEntitiesByTheirLabels() throws Exception {
        run("", "matrix", "--entities", "--data", ZOOS);

        assertThat(texts()).contains("The <i>aviary</i>", "The kennel", "Scores by bma of lin");
    }

    @Test
    void aMatrixTooLargeToDrawIsRefusedBeforeAnyRow() {
        Run run = run("dog\n".repeat(1_001), "matrix", "--terms", "-");

        assertThat(run.err()).contains("at most 1000 rows or columns");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void recordsExplainDrawsBothRecordsAsOneTree() throws Exception {
        run("", "records", "explain", "north", "west", "--data", ZOOS);

        assertThat(texts())
                .containsSequence("keeps", "0.7 vs 0.5")
                .containsSequence("sells", "0.5")
                .contains("Farm", "hens", "oats", "<i>a/b=c|d</i>", "only in west");
    }

    @Test
    void whatCannotBeDrawnIsSaidAndNoFileIsTouched() throws IOException {
        assertThat(run("", "explain", "dog", "unicorn").err()).contains("plot.svg is not written");
        assertThat(file()).doesNotExist();

        Path input = Files.writeString(folder.resolve("terms.ttl"), "kept");
        assertThat(Run.of("explain", "a", "b", "--plot", input.toString()))
                .matches(run -> run.status() == 2 && run.err().contains("ends in .svg"));
        assertThat(input).hasContent("kept");
        assertThat(Run.of("explain", "a", "b", "--plot", "absent/plot.svg"))
                .matches(run -> run.status() == 2 && run.err().contains("no folder absent"));
    }
}
