package akin.spark;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** An entity or a record, still as text. It is no Java record, since Kryo can't copy those. */
final class Item implements Serializable {
    static final Comparator<Item> BY_IRI = Comparator.comparing(Item::iri);

    private final int table;
    private final String iri;
    private final String id;
    private final String[] values;

    Item(int table, String iri, String id, List<String> values) {
        this.table = table;
        this.iri = iri;
        this.id = id;
        this.values = values.toArray(String[]::new);
    }

    /** The number of the table that it comes from. */
    int table() {
        return table;
    }

    /** Tells it from the others of its table, and orders ties. */
    String iri() {
        return iri;
    }

    /** As the table spells it. */
    String id() {
        return id;
    }

    /** An entity's terms, or a record's cells. */
    List<String> values() {
        return Arrays.asList(values);
    }

    /** With one copy of each value for all items, which makes a broadcast several times smaller. */
    Item compact() {
        return new Item(table, iri, id, values().stream().map(String::intern).toList());
    }
}
