package akin.app.server;

import akin.core.WrongCallException;
import akin.jena.sparql.Refusals;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.jena.atlas.lib.Alarm;
import org.apache.jena.atlas.lib.AlarmClock;
import org.apache.jena.fuseki.Fuseki;
import org.apache.jena.fuseki.servlets.ActionErrorException;
import org.apache.jena.fuseki.servlets.HttpAction;
import org.apache.jena.fuseki.servlets.SPARQL_Update;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.query.QueryException;
import org.apache.jena.query.Syntax;
import org.apache.jena.riot.web.HttpNames;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.exec.UpdateExec;
import org.apache.jena.sparql.modify.UsingList;
import org.apache.jena.sparql.modify.request.UpdateBinaryOp;
import org.apache.jena.sparql.modify.request.UpdateDropClear;
import org.apache.jena.sparql.modify.request.UpdateLoad;
import org.apache.jena.update.Update;
import org.apache.jena.update.UpdateFactory;
import org.apache.jena.update.UpdateRequest;
import org.apache.jena.web.HttpSC;

/** SPARQL Update with a time-out, and without LOAD, which would read any file or URL that the server can. */
final class UpdateService extends SPARQL_Update {
    private final Duration timeout;

    UpdateService(Duration timeout) {
        this.timeout = timeout;
    }

    @Override
    protected void execute(HttpAction action, InputStream body) {
        ClientFaults.around(() -> {
            UpdateRequest request = parse(body, action);
            request.forEach(UpdateService::check);
            apply(request, action);
        });
    }

    /** Jena's parser takes a fault in reading for the end of the request, so it gets only text that is whole. */
    private static UpdateRequest parse(InputStream body, HttpAction action) {
        try {
            byte[] bytes = body.readAllBytes();
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return UpdateFactory.read(
                    using(action), new ByteArrayInputStream(bytes), Fuseki.BaseParserSPARQL, Syntax.syntaxARQ);
        } catch (IOException e) {
            throw Refusals.of(
                    new WrongCallException("the update is not UTF-8 text, or is cut short; nothing is changed"));
        } catch (QueryException e) {
            throw ClientFaults.refusal(e);
        }
    }

    private void apply(UpdateRequest request, HttpAction action) {
        action.beginWrite();
        // Jena's own time-out for updates miscounts, and stops a request at its second WHERE.
        AtomicBoolean outOfTime = new AtomicBoolean();
        Alarm alarm = AlarmClock.get().add(() -> outOfTime.set(true), timeout.toMillis());
        try {
            UpdateExec.dataset(new NamedGraphsOnly(action.getActiveDSG()))
                    .update(request)
                    .set(ARQConstants.symCancelQuery, outOfTime)
                    .execute();
            action.commit();
        } catch (RuntimeException | StackOverflowError e) {
            action.abortSilent();
            throw e;
        } finally {
            AlarmClock.get().cancel(alarm);
            action.endWrite();
        }
    }

    private static void check(Update update) {
        if (update instanceof UpdateLoad) {
            throw new ActionErrorException(
                    HttpSC.FORBIDDEN_403, "LOAD is off. Send the file to /data?graph=iri, or use 'akin load'.", null);
        }
        if (update instanceof UpdateDropClear clear && !clear.isAll() && !clear.isAllNamed()) {
            NamedGraphsOnly.requireNamed(clear.getGraph());
        }
        if (update instanceof UpdateBinaryOp copy) {
            NamedGraphsOnly.requireNamed(copy.getSrc().getGraph());
            NamedGraphsOnly.requireNamed(copy.getDest().getGraph());
        }
    }

    private static UsingList using(HttpAction action) {
        UsingList using = new UsingList();
        parameters(action, HttpNames.paramUsingGraphURI).forEach(iri -> using.addUsing(NodeFactory.createURI(iri)));
        parameters(action, HttpNames.paramUsingNamedGraphURI)
                .forEach(iri -> using.addUsingNamed(NodeFactory.createURI(iri)));
        return using;
    }

    private static List<String> parameters(HttpAction action, String name) {
        return List.of(Objects.requireNonNullElse(action.getRequestParameterValues(name), new String[0]));
    }
}
