package akin.app.server;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.webjars.WebJarVersionLocator;

/** Serves the web page's files, and its libraries out of their WebJars. The page's data comes from the endpoint. */
final class PageServlet extends HttpServlet {
    /** The page can load, run and ask nothing but what this server gives it, and no string can become markup. */
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
            + " require-trusted-types-for 'script'; trusted-types 'none'";

    private static final Pattern FILE = Pattern.compile("/page/(?:lib/([a-z0-9]+)/)?((?:[\\w-]+/)*\\w[\\w.-]*)");
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html",
            "css", "text/css",
            "js", "text/javascript",
            "json", "application/json",
            "svg", "image/svg+xml");

    private final WebJarVersionLocator webJars = new WebJarVersionLocator();

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String path = request.getRequestURI().equals("/") ? "/page/index.html" : request.getRequestURI();
        String type = TYPES.get(FilenameUtils.getExtension(path));
        try (InputStream content = type == null ? null : open(path)) {
            if (content == null) {
                response.sendError(HttpServletResponse.SC_NOT_FOUND);
                return;
            }
            response.setContentType(type + "; charset=utf-8");
            response.setHeader("Content-Security-Policy", POLICY);
            response.setHeader("X-Content-Type-Options", "nosniff");
            response.setHeader("Cache-Control", "no-cache");
            content.transferTo(response.getOutputStream());
        }
    }

    private @Nullable InputStream open(String path) {
        if (path.equals("/page/choices.json")) {
            return PageChoices.json();
        }
        Matcher file = FILE.matcher(path);
        if (!file.matches()) {
            return null;
        }
        String resource =
                file.group(1) == null ? "akin/page/" + file.group(2) : webJars.fullPath(file.group(1), file.group(2));
        return resource == null ? null : PageServlet.class.getResourceAsStream("/" + resource);
    }
}
