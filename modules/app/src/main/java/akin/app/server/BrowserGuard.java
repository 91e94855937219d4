package akin.app.server;

import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Pattern;

/**
 * Keeps other sites' pages from using the server through a browser on this machine. With no CORS they can't read an
 * answer, but they could still post a form that writes, or point a host name of their own at the loopback address.
 */
record BrowserGuard(boolean loopback, String host) implements Filter {
    private static final Pattern LOCAL_NAME =
            Pattern.compile("(?i)(.*\\.)?localhost|[0-9.]+|\\[?[0-9a-f:]*:[0-9a-f:]*]?");

    @Override
    public void doFilter(ServletRequest servletRequest, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest request = (HttpServletRequest) servletRequest;
        String name = request.getServerName();
        String origin = request.getHeader("Origin");
        boolean foreignPage = origin != null && !origin.endsWith("://" + request.getHeader("Host"));
        if (loopback
                && !name.equalsIgnoreCase(host)
                && !LOCAL_NAME.matcher(name).matches()) {
            refuse(response, "This server answers only to localhost. A proxy must send that as the Host header.");
        } else if (foreignPage && !request.getRequestURI().equals("/akin/sparql")) {
            refuse(response, "A page from another site may not write here.");
        } else {
            chain.doFilter(request, response);
        }
    }

    private static void refuse(ServletResponse response, String message) throws IOException {
        ((HttpServletResponse) response).setStatus(HttpServletResponse.SC_FORBIDDEN);
        response.setContentType("text/plain");
        response.getWriter().println(message);
    }
}
