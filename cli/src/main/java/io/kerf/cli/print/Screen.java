package io.kerf.cli.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Standard output and standard error, with a status line on the latter that gives way to whatever is printed. */
public final class Screen {
    private static final int USUAL_WIDTH = 80;
    private static final String ERASE_LINE = "\r\033[K";

    private final OutputStream out;
    private final PrintStream err;
    private final int statusColumns;
    private int columns;
    private boolean statusShown;

    /** A number of columns is 0 if that stream is no terminal. */
    public Screen(OutputStream out, int outColumns, OutputStream err, int errColumns) {
        this.out = out;
        this.columns = outColumns;
        this.err = new PrintStream(err, true, UTF_8);
        this.statusColumns = errColumns;
    }

    /** The process's own streams. The launcher says which are terminals, as Java cannot tell one from the other. */
    public static Screen system() {
        return new Screen(
                new FileOutputStream(FileDescriptor.out),
                Integer.getInteger("kerf.out.columns", 0),
                new FileOutputStream(FileDescriptor.err),
                Integer.getInteger("kerf.err.columns", 0));
    }

    /** Whether to print a table: as the user asked, or else on a terminal. */
    public boolean showsTables(RowPrinter.@Nullable Style style) {
        return style == null ? isTerminal() : style == RowPrinter.Style.TABLE;
    }

    /** A screen that prints to standard error, for what would spoil the CSV on standard output. */
    public Screen aside() {
        return new Screen(err, statusColumns, err, 0);
    }

    private synchronized boolean isTerminal() {
        return columns > 0;
    }

    /** The width to lay text out for. */
    public synchronized int width() {
        return columns > 0 ? columns : USUAL_WIDTH;
    }

    public synchronized void resize(int newColumns) {
        if (columns > 0 && newColumns > 0) {
            columns = newColumns;
        }
    }

    /** Prints text of Kerf's own, wrapped between words. Lines after the first are indented as far as the lead. */
    public void paragraph(String lead, String text) {
        String indent = "\n" + " ".repeat(lead.length());
        println(lead + String.join(indent, Text.wrap(Text.visible(text), width() - lead.length())));
    }

    public void println(String lines) {
        byte[] bytes = (lines + "\n").getBytes(UTF_8);
        write(bytes, bytes.length);
    }

    /** Prints whole lines of UTF-8. */
    public synchronized void write(byte[] lines, int length) {
        if (isTerminal()) {
            clearStatus();
        }
        try {
            out.write(lines, 0, length);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write to standard output: " + e.getMessage(), e);
        }
    }

    /** Prints to standard error. */
    public synchronized void remark(String lines) {
        clearStatus();
        lines.lines().map(Text::visible).forEach(err::println);
    }

    boolean showsStatus() {
        return statusColumns > 0;
    }

    synchronized void status(String line) {
        err.print(ERASE_LINE + Text.cut(line, statusColumns - 1));
        err.flush();
        statusShown = true;
    }

    synchronized void clearStatus() {
        if (statusShown) {
            err.print(ERASE_LINE);
            err.flush();
            statusShown = false;
        }
    }
}
