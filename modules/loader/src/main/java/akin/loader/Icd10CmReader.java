package akin.loader;

import akin.api.Icd10Codes;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Reads the tabular XML of ICD-10-CM, and spells out the codes that it gives only as seventh characters. */
final class Icd10CmReader {
    /** The length of a six-character code with its dot. */
    private static final int PADDED_LENGTH = 7;

    private static final int CATEGORY_LENGTH = 3;

    /** A section, whose id is a range of categories or a single one. */
    private record Section(Xml element, String first, String last) {
        static Section of(Xml element) {
            String id = element.require("id");
            return new Section(element, StringUtils.left(id, CATEGORY_LENGTH), StringUtils.right(id, CATEGORY_LENGTH));
        }

        String code() {
            return first + "-" + last;
        }

        boolean groups(Section other) {
            return !code().equals(other.code())
                    && element.children("diag").findAny().isEmpty()
                    && first.compareTo(other.first) <= 0
                    && last.compareTo(other.last) >= 0;
        }
    }

    /** A code that is still to be added. Codes may nest deeper than the stack would allow. */
    private record Pending(Xml diagnosis, String parent, Optional<Xml> inheritedExtensions) {}

    private final TermWriter writer;
    private String version = "";
    private boolean hasChapter;

    private Icd10CmReader(TripleReader.Job job) {
        writer = new TermWriter(job.out(), Icd10Codes.CM_NAMESPACE);
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        Icd10CmReader reader = new Icd10CmReader(job);
        Xml.stream(bytes, job, reader::add);
        if (!reader.hasChapter) {
            throw job.input().error("the file has no <chapter>");
        }
        reader.writer.header(reader.version);
    }

    private void add(Xml part) {
        if (part.name().equals("version")) {
            version = part.text();
        } else if (part.name().equals("chapter")) {
            hasChapter = true;
            addChapter(part);
        }
    }

    /** The file lists sections flat. One without categories groups those within its range. */
    private void addChapter(Xml chapter) {
        String chapterCode = chapter.child("name").text();
        writer.declare(chapterCode, chapter.child("desc").text());
        List<Section> sections = chapter.children("section").map(Section::of).toList();
        for (Section section : sections) {
            String parent = sections.stream()
                    .filter(other -> other.groups(section))
                    .min(Comparator.comparing(Section::first).reversed().thenComparing(Section::last))
                    .map(Section::code)
                    .orElse(chapterCode);
            addTerm(section.code(), section.element().child("desc").text(), parent);
            section.element().children("diag").forEach(category -> addCategory(category, section.code()));
        }
    }

    private void addCategory(Xml category, String section) {
        Deque<Pending> pending = new ArrayDeque<>(List.of(new Pending(category, section, Optional.empty())));
        while (!pending.isEmpty()) {
            addCode(pending.remove(), pending);
        }
    }

    private void addCode(Pending next, Deque<Pending> pending) {
        Xml diagnosis = next.diagnosis();
        String code = diagnosis.child("name").text();
        String title = diagnosis.child("desc").text();
        addTerm(code, title, next.parent());
        Optional<Xml> extensions = diagnosis.children("sevenChrDef").findFirst().or(next::inheritedExtensions);
        List<Xml> narrower = diagnosis.children("diag").toList();
        narrower.forEach(child -> pending.add(new Pending(child, code, extensions)));
        if (narrower.isEmpty() && extensions.isPresent()) {
            String padded = StringUtils.rightPad(code.contains(".") ? code : code + ".", PADDED_LENGTH, 'X');
            extensions.get().children("extension").forEach(extension -> {
                String extended = padded + extension.require("char");
                if (!followsDeath(extended)) {
                    addTerm(extended, title + ", " + extension.text(), code);
                }
            });
        }
    }

    /** A fatal head injury has no later encounter and no sequela. The file says so only in a note for people. */
    private static boolean followsDeath(String code) {
        return code.startsWith("S06") && code.matches("S06\\...[78][DS]");
    }

    private void addTerm(String code, String title, String parent) {
        writer.link(writer.declare(code, title), writer.term(parent));
    }
}
