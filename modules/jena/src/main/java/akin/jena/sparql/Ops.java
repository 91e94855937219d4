package akin.jena.sparql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.SortCondition;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.PropertyFunctionGenerator;
import org.apache.jena.sparql.algebra.op.Op1;
import org.apache.jena.sparql.algebra.op.Op2;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpExt;
import org.apache.jena.sparql.algebra.op.OpExtendAssign;
import org.apache.jena.sparql.algebra.op.OpFilter;
import org.apache.jena.sparql.algebra.op.OpGroup;
import org.apache.jena.sparql.algebra.op.OpLeftJoin;
import org.apache.jena.sparql.algebra.op.OpN;
import org.apache.jena.sparql.algebra.op.OpOrder;
import org.apache.jena.sparql.algebra.op.OpPath;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.algebra.op.OpService;
import org.apache.jena.sparql.algebra.op.OpTopN;
import org.apache.jena.sparql.expr.E_Function;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprFunction;
import org.apache.jena.sparql.expr.ExprFunctionOp;
import org.apache.jena.sparql.expr.ExprList;
import org.apache.jena.sparql.path.P_Path0;
import org.apache.jena.sparql.path.P_Path1;
import org.apache.jena.sparql.path.P_Path2;
import org.apache.jena.sparql.path.Path;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;
import org.jspecify.annotations.Nullable;

/** The parts of a SPARQL algebra operator, whatever its class. A SERVICE has none: its pattern runs elsewhere. */
final class Ops {
    private Ops() {}

    /** Whether anything in or under an operator uses a name that must be one of Akin's functions. */
    static boolean mentionsAkin(Op op) {
        return all(op).stream()
                .anyMatch(part -> reservedPredicates(part).findAny().isPresent()
                        || !functionCalls(part).isEmpty());
    }

    /** An operator and all under it, found without recursion, since generated queries nest thousands deep. */
    static List<Op> all(Op op) {
        List<Op> all = new ArrayList<>(List.of(op));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(children(all.get(i)));
        }
        return all;
    }

    /** The operands, and the patterns of any EXISTS. */
    static List<Op> children(Op op) {
        List<Op> children = new ArrayList<>(operands(op));
        children.addAll(existsPatterns(op));
        return children;
    }

    static List<Op> operands(Op op) {
        if (op instanceof Op1 one && !(op instanceof OpService)) {
            return one.getSubOp() == null ? List.of() : List.of(one.getSubOp());
        }
        if (op instanceof Op2 two) {
            return List.of(two.getLeft(), two.getRight());
        }
        if (op instanceof OpExt extension && extension.effectiveOp() != null) {
            return List.of(extension.effectiveOp());
        }
        return op instanceof OpN many ? many.getElements() : List.of();
    }

    /** A basic pattern with its property functions picked out, as the optimizer will. Anything else stays. */
    static Op expand(Op op) {
        return op instanceof OpBGP pattern
                ? PropertyFunctionGenerator.buildPropertyFunctions(
                        PropertyFunctionRegistry.get(), pattern, ARQ.getContext())
                : op;
    }

    static Stream<String> reservedPredicates(Op op) {
        Stream<String> predicates = Stream.empty();
        if (op instanceof OpBGP pattern) {
            predicates = pattern.getPattern().getList().stream()
                    .filter(triple -> triple.getPredicate().isURI())
                    .map(triple -> triple.getPredicate().getURI());
        } else if (op instanceof OpPath path) {
            predicates = predicates(path.getTriplePath().getPath());
        } else if (op instanceof OpPropFunc function) {
            predicates = Stream.of(function.getProperty().getURI());
        }
        return predicates.filter(Namespace::isReserved);
    }

    private static Stream<String> predicates(Path path) {
        if (path instanceof P_Path1 one) {
            return predicates(one.getSubPath());
        }
        if (path instanceof P_Path2 two) {
            return Stream.concat(predicates(two.getLeft()), predicates(two.getRight()));
        }
        return path instanceof P_Path0 link ? Stream.of(link.getNode().toString()) : Stream.empty();
    }

    /** The ordinary functions of Akin's namespaces in the operator's own expressions. */
    static List<E_Function> functionCalls(Op op) {
        return parts(op, E_Function.class)
                .filter(function -> Namespace.of(function.getFunctionIRI()).isPresent())
                .toList();
    }

    static List<Op> existsPatterns(Op op) {
        return parts(op, ExprFunctionOp.class)
                .map(ExprFunctionOp::getGraphPattern)
                .toList();
    }

    /** The expressions of some class, at any depth in the operator's own. */
    static <E extends Expr> Stream<E> parts(Op op, Class<E> kind) {
        List<Expr> parts = expressions(op);
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof ExprFunction function) {
                parts.addAll(function.getArgs());
            }
        }
        return parts.stream().filter(kind::isInstance).map(kind::cast);
    }

    static List<Expr> expressions(Op op) {
        List<Expr> expressions = new ArrayList<>();
        if (op instanceof OpFilter filter) {
            addAll(expressions, filter.getExprs());
        } else if (op instanceof OpLeftJoin optional) {
            addAll(expressions, optional.getExprs());
        } else if (op instanceof OpExtendAssign bind) {
            expressions.addAll(bind.getVarExprList().getExprs().values());
        } else if (op instanceof OpOrder order) {
            order.getConditions().stream().map(SortCondition::getExpression).forEach(expressions::add);
        } else if (op instanceof OpTopN top) {
            top.getConditions().stream().map(SortCondition::getExpression).forEach(expressions::add);
        } else if (op instanceof OpGroup group) {
            expressions.addAll(group.getGroupVars().getExprs().values());
            group.getAggregators()
                    .forEach(each -> addAll(expressions, each.getAggregator().getExprList()));
        }
        return expressions;
    }

    private static void addAll(List<Expr> expressions, @Nullable ExprList more) {
        if (more != null) {
            expressions.addAll(more.getList());
        }
    }
}
