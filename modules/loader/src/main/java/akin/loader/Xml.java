package akin.loader;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.apache.commons.lang3.StringUtils;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** An XML element that knows its line. Names have no prefix, and neither a DTD nor an external entity is fetched. */
final class Xml {
    /** Readers walk elements by recursion. */
    static final int MOST_DEPTH = 1_000;

    private final TripleReader.Job job;
    private final String name;
    private final int line;
    private final Map<String, String> attributes;

    /** Strings and elements, in their order. */
    private final List<Object> content = new ArrayList<>(1);

    private Xml(TripleReader.Job job, String name, int line, Map<String, String> attributes) {
        this.job = job;
        this.name = name;
        this.line = line;
        this.attributes = attributes;
    }

    /** The root element, with all in it. */
    static Xml read(InputStream bytes, TripleReader.Job job) throws IOException {
        List<Xml> children = new ArrayList<>();
        Xml root = stream(bytes, job, children::add);
        root.content.addAll(children);
        return root;
    }

    /** Hands over each child of the root once it is whole, and returns the root without them. */
    static Xml stream(InputStream bytes, TripleReader.Job job, Consumer<Xml> child) throws IOException {
        try {
            SAXParserFactory parsers = SAXParserFactory.newDefaultInstance();
            parsers.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            parsers.setFeature("http://xml.org/sax/features/external-general-entities", false);
            parsers.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            Builder builder = new Builder(job, child);
            parsers.newSAXParser().parse(bytes, builder);
            return builder.open.element();
        } catch (SAXException | ParserConfigurationException e) {
            throw job.xmlError(e);
        }
    }

    String name() {
        return name;
    }

    int line() {
        return line;
    }

    /** Stripped; a blank one is absent. */
    Optional<String> attribute(String key) {
        return Optional.ofNullable(attributes.get(key)).map(String::strip).filter(value -> !value.isEmpty());
    }

    String require(String key) {
        return attribute(key).orElseThrow(() -> job.error(line, "a <" + name + "> has no " + key));
    }

    Stream<Xml> children() {
        return content.stream().filter(Xml.class::isInstance).map(Xml.class::cast);
    }

    Stream<Xml> children(String childName) {
        return children().filter(child -> child.name.equals(childName));
    }

    Xml child(String childName) {
        return children(childName)
                .findFirst()
                .orElseThrow(() -> job.error(line, "a <" + name + "> has no <" + childName + ">"));
    }

    /** The text at any depth, with its white space collapsed. */
    String text() {
        return text(inner -> true);
    }

    /** The same, from only those inner elements that count. */
    String text(Predicate<Xml> counts) {
        StringBuilder text = new StringBuilder();
        append(text, counts);
        return StringUtils.normalizeSpace(text.toString());
    }

    /** The text at any depth, as it is. */
    String exactText() {
        StringBuilder text = new StringBuilder();
        append(text, inner -> true);
        return text.toString();
    }

    private void append(StringBuilder text, Predicate<Xml> counts) {
        for (Object part : content) {
            if (!(part instanceof Xml inner)) {
                text.append(part);
            } else if (counts.test(inner)) {
                inner.append(text, counts);
            }
        }
    }

    private static final class Builder extends DefaultHandler2 {
        private final TripleReader.Job job;
        private final Consumer<Xml> childOfRoot;
        private final Deque<Xml> open = new ArrayDeque<>();
        private Locator place = new LocatorImpl();

        Builder(TripleReader.Job job, Consumer<Xml> childOfRoot) {
            this.job = job;
            this.childOfRoot = childOfRoot;
        }

        @Override
        public void setDocumentLocator(Locator locator) {
            place = locator;
        }

        @Override
        public void startElement(String namespace, String unused, String written, Attributes given)
                throws SAXException {
            if (open.size() == MOST_DEPTH) {
                throw new SAXParseException("elements nest more than " + MOST_DEPTH + " deep", place);
            }
            Map<String, String> attributes = given.getLength() == 0 ? Map.of() : new HashMap<>();
            for (int i = 0; i < given.getLength(); i++) {
                attributes.put(withoutPrefix(given.getQName(i)), given.getValue(i));
            }
            open.push(new Xml(job, withoutPrefix(written), place.getLineNumber(), attributes));
        }

        @Override
        public void characters(char[] text, int start, int length) {
            if (open.size() > 1) {
                open.element().content.add(new String(text, start, length));
            }
        }

        @Override
        public void skippedEntity(String entity) {
            job.warn(place.getLineNumber(), "the entity " + entity + " is left out, since nothing is fetched unasked");
        }

        @Override
        public void endElement(String namespace, String unused, String written) {
            if (open.size() == 2) {
                childOfRoot.accept(open.pop());
            } else if (open.size() > 2) {
                Xml whole = open.pop();
                open.element().content.add(whole);
            }
        }

        private static String withoutPrefix(String written) {
            return written.substring(written.indexOf(':') + 1);
        }
    }
}
