package akin.app.plot;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A picture under a title. All text goes through an XML writer, so a label can't become markup. */
final class Svg {
    static final double FONT = 12;
    static final double LINE = 15;

    private static final double MARGIN = 20;
    private static final double HEAD = 50;
    private static final double TITLE_FONT = 15;
    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    /** @param attributes names and values in turn */
    private record Element(String name, String text, List<Object> attributes) {}

    private final List<Element> elements = new ArrayList<>();

    /** The attributes are names and values in turn. */
    void shape(String name, Object... attributes) {
        elements.add(new Element(name, "", List.of(attributes)));
    }

    void rect(double x, double y, double width, double height, Object... attributes) {
        add("rect", "", List.of("x", x, "y", y, "width", width, "height", height), attributes);
    }

    void line(double x1, double y1, double x2, double y2, Object... attributes) {
        add("line", "", List.of("x1", x1, "y1", y1, "x2", x2, "y2", y2), attributes);
    }

    /** One line of text, with its middle at y. */
    void text(double x, double y, String text, Object... attributes) {
        add("text", text, List.of("x", x, "y", y + FONT / 3), attributes);
    }

    private void add(String name, String text, List<Object> place, Object... attributes) {
        List<Object> all = new ArrayList<>(place);
        all.addAll(List.of(attributes));
        elements.add(new Element(name, text, all));
    }

    /** The document, for a drawing of this size from the origin. */
    String finish(String title, String subtitle, double width, double height) {
        text(0, 6 - HEAD, title, "font-size", TITLE_FONT, "font-weight", "bold");
        text(0, 26 - HEAD, subtitle, "fill", Palette.MUTED);
        double widest = Math.max(width, Math.max(Texts.width(title) * TITLE_FONT / FONT, Texts.width(subtitle)));
        double fullWidth = widest + 2 * MARGIN;
        double fullHeight = height + HEAD + 2 * MARGIN;
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartElement("svg");
            xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
            attributes(xml, List.of("width", fullWidth, "height", fullHeight, "font-size", FONT, "fill", Palette.TEXT));
            xml.writeAttribute("viewBox", join(-MARGIN, -MARGIN - HEAD, fullWidth, fullHeight));
            xml.writeAttribute("font-family", "Helvetica, Arial, sans-serif");
            write(xml, new Element("title", title, List.of()));
            List<Object> paper = List.of(
                    "x", -MARGIN, "y", -MARGIN - HEAD, "width", "100%", "height", "100%", "fill", Palette.PAPER);
            write(xml, new Element("rect", "", paper));
            for (Element element : elements) {
                write(xml, element);
            }
            xml.writeEndElement();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private static void write(XMLStreamWriter xml, Element element) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element.name());
        attributes(xml, element.attributes());
        xml.writeCharacters(NOT_XML.matcher(element.text()).replaceAll(" "));
        xml.writeEndElement();
    }

    private static void attributes(XMLStreamWriter xml, List<Object> attributes) throws XMLStreamException {
        for (int i = 0; i < attributes.size(); i += 2) {
            xml.writeAttribute(attributes.get(i).toString(), join(attributes.get(i + 1)));
        }
    }

    /** The parts of a path or a transform, with spaces between and numbers to a tenth. */
    static String join(Object... parts) {
        List<String> texts = new ArrayList<>();
        for (Object part : parts) {
            texts.add(part instanceof Double number ? rounded(number, 1) : part.toString());
        }
        return String.join(" ", texts);
    }

    /** With at most so many decimals, in any locale. */
    static String rounded(double number, int decimals) {
        return BigDecimal.valueOf(number)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
