package akin.jena.sparql;

import akin.core.WrongCallException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.datatypes.BaseDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Node_Ext;
import org.apache.jena.graph.Triple;
import org.apache.jena.shared.PrefixMapping;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.TransformCopy;
import org.apache.jena.sparql.algebra.Transformer;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.core.BasicPattern;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.vocabulary.RDF;

/**
 * A list that is written among a call's inputs, as in {@code taxo:search ((:a ?b) 10)}.
 *
 * <p>Jena would look for such a list in the data. So {@link #flatten} splices its members into the call's own list,
 * between two brackets, where the engine binds and renames them like any input. {@link #gather} makes them one value again.
 * A list of constants becomes one value at once, since Jena takes quadratic time over the lists that it is left with.
 */
final class InlineList extends Node_Ext<List<Node>> {
    private static final BaseDatatype BRACKET = new BaseDatatype("urn:akin:bracket");
    private static final Node OPEN = NodeFactory.createLiteralDT("(", BRACKET);
    private static final Node CLOSE = NodeFactory.createLiteralDT(")", BRACKET);

    private static final int MOST_CELLS = 2_000;

    private InlineList(List<Node> members) {
        super(List.copyOf(members));
    }

    static Op flatten(Op query) {
        TransformCopy splice = new TransformCopy() {
            @Override
            public Op transform(OpBGP pattern) {
                return Ops.reservedPredicates(pattern).findAny().isPresent() ? new Splice(pattern).result() : pattern;
            }
        };
        return Transformer.transformSkipService(splice, query);
    }

    static List<Node> gather(List<Node> inputs) {
        if (!inputs.contains(OPEN)) {
            return inputs;
        }
        List<Node> gathered = new ArrayList<>();
        int next = 0;
        while (next < inputs.size()) {
            List<Node> rest = inputs.subList(next, inputs.size());
            int close = rest.get(0).equals(OPEN) ? rest.indexOf(CLOSE) : -1;
            gathered.add(close < 0 ? rest.get(0) : new InlineList(rest.subList(1, close)));
            next += Math.max(close, 0) + 1;
        }
        return gathered;
    }

    @Override
    public String toString() {
        return get().stream().map(Node::toString).collect(Collectors.joining(" ", "(", ")"));
    }

    @Override
    public String toString(PrefixMapping prefixes) {
        return toString();
    }

    /** Edits the rdf:first and rdf:rest triples that the parser has made of one pattern's lists. */
    private static final class Splice {
        private final List<Triple> triples;
        private final Map<Node, Integer> firsts = new HashMap<>();
        private final Map<Node, Integer> rests = new HashMap<>();
        private final Set<Node> packed = new HashSet<>();

        Splice(OpBGP pattern) {
            triples = new ArrayList<>(pattern.getPattern().getList());
            for (int i = 0; i < triples.size(); i++) {
                Triple triple = triples.get(i);
                if (Var.isBlankNodeVar(triple.getSubject())
                        && triple.getPredicate().equals(RDF.Nodes.first)) {
                    firsts.put(triple.getSubject(), i);
                } else if (triple.getPredicate().equals(RDF.Nodes.rest)) {
                    rests.put(triple.getSubject(), i);
                }
            }
        }

        Op result() {
            for (Triple call : List.copyOf(triples)) {
                Node name = call.getPredicate();
                if (name.isURI() && name.getURI().startsWith(Taxo.NAMESPACE) && Namespace.isReserved(name.getURI())) {
                    cells(call.getObject()).forEach(this::spliceAt);
                }
            }
            if (firsts.size() - packed.size() > MOST_CELLS) {
                throw new WrongCallException(
                        "the calls in one pattern have more than " + MOST_CELLS
                                + " inputs, options and outputs, the limit; give a large set as constants alone, or as one string");
            }
            triples.removeIf(triple -> packed.contains(triple.getSubject()));
            return new OpBGP(BasicPattern.wrap(triples));
        }

        private void spliceAt(Node cell) {
            List<Node> inner = cells(object(firsts, cell));
            if (inner.isEmpty()) {
                return;
            }
            List<Node> members =
                    inner.stream().map(each -> object(firsts, each)).toList();
            if (members.stream().allMatch(Node::isConcrete)) {
                setObject(firsts, cell, new InlineList(members));
                packed.addAll(inner);
            } else {
                Node closing = Var.alloc(cell.getName() + "_close");
                triples.add(Triple.create(closing, RDF.Nodes.first, CLOSE));
                triples.add(Triple.create(closing, RDF.Nodes.rest, object(rests, cell)));
                setObject(firsts, cell, OPEN);
                setObject(rests, cell, inner.get(0));
                setObject(rests, inner.get(inner.size() - 1), closing);
            }
        }

        /** None unless a whole list starts there. */
        private List<Node> cells(Node head) {
            List<Node> cells = new ArrayList<>();
            Node cell = head;
            while (firsts.containsKey(cell) && rests.containsKey(cell) && cells.size() < firsts.size()) {
                cells.add(cell);
                cell = object(rests, cell);
            }
            return cell.equals(RDF.Nodes.nil) ? cells : List.of();
        }

        private Node object(Map<Node, Integer> places, Node cell) {
            return triples.get(Objects.requireNonNull(places.get(cell))).getObject();
        }

        private void setObject(Map<Node, Integer> places, Node cell, Node object) {
            int place = Objects.requireNonNull(places.get(cell));
            triples.set(place, Triple.create(cell, triples.get(place).getPredicate(), object));
        }
    }
}
