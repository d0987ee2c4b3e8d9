package io.kerf.cli.sql;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * SQL text, cut at the semicolons that stand outside quotes and comments.
 *
 * @param complete whether the text ends between statements
 */
public record Script(List<Statement> statements, boolean complete) {
    /** A statement without its leading comments and its semicolon, and the line where it starts, from 1. */
    public record Statement(String text, int line) {}

    public static Script parse(String text) {
        List<Statement> statements = new ArrayList<>();
        int start = -1;
        int startLine = 1;
        int line = 1;
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at);
            int end = endOfToken(text, at);
            boolean closedComment = text.startsWith("--", at) || (text.startsWith("/*", at) && end <= text.length());
            if (c == ';' && start >= 0) {
                statements.add(new Statement(text.substring(start, at).strip(), startLine));
                start = -1;
            } else if (start < 0 && c != ';' && c != '\uFEFF' && !Character.isWhitespace(c) && !closedComment) {
                start = at;
                startLine = line;
            }
            for (; at < Math.min(end, text.length()); at++) {
                line += text.charAt(at) == '\n' ? 1 : 0;
            }
        }
        if (start >= 0) {
            statements.add(new Statement(text.substring(start).strip(), startLine));
        }
        return new Script(statements, start < 0);
    }

    /** Fills in <code>${scriptDir}</code>, which stands inside a string literal. */
    public static String locate(String text, Path folder) {
        return text.replace("${scriptDir}", escape(folder.toString()));
    }

    /** What Spark and Hive both read back as this text, between single quotes. */
    public static String escape(String text) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            // Both engines put variables in for ${name}, and some of their clients cut scripts at any semicolon.
            if (Character.isISOControl(c) || c == ';' || text.startsWith("${", i)) {
                out.append("\\u%04x".formatted((int) c));
            } else {
                out.append(c == '\\' || c == '\'' ? "\\" : "").append(c);
            }
        }
        return out.toString();
    }

    /** The end of the comment, quotation or single character here; past the text's end if it is never closed. */
    private static int endOfToken(String text, int at) {
        char c = text.charAt(at);
        if (text.startsWith("--", at)) {
            int end = text.indexOf('\n', at);
            return end < 0 ? text.length() : end;
        } else if (text.startsWith("/*", at)) {
            int end = text.indexOf("*/", at + 2);
            return end < 0 ? text.length() + 1 : end + 2;
        } else if (c != '\'' && c != '"' && c != '`') {
            return at + 1;
        }
        boolean raw = at > 0
                && Character.toLowerCase(text.charAt(at - 1)) == 'r'
                && (at == 1 || !Character.isJavaIdentifierPart(text.charAt(at - 2)));
        int end = at + 1;
        while (end < text.length() && text.charAt(end) != c) {
            end += text.charAt(end) == '\\' && c != '`' && !raw ? 2 : 1;
        }
        return end + 1;
    }
}
