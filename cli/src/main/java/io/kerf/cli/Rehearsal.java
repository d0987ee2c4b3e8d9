package io.kerf.cli;

import io.kerf.cli.print.Screen;
import java.io.OutputStream;

/** Runs each command on the examples, so that the JVM can record what they load. The launcher keeps the record. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) {
        String data = arguments[0] + "/data/";
        String accounts = data + "accounts.txt";
        String layout = "layout=" + data + "accounts-layout.csv";
        Screen pipe = new Screen(OutputStream.nullOutputStream(), 0, OutputStream.nullOutputStream(), 0);
        Screen terminal = new Screen(OutputStream.nullOutputStream(), 80, OutputStream.nullOutputStream(), 80);
        Main.run(terminal, "--help");
        Main.run(terminal, "cat", "fixedwidth", accounts, "-o", layout);
        Main.run(pipe, "cat", "wholefile", data + "notes");
        Main.run(pipe, "cat", "delimited", data + "payments.csv", "-o", "header=true", "-o", "inferSchema=true");
        Main.run(terminal, "check", "delimited", data + "payments.csv", "--schema", "a INT, b DATE, c DOUBLE");
        Main.run(terminal, "splits", "fixedwidth", accounts, "-o", layout);
        for (String file : new String[] {"accounts.txt", "calls.txt", "orders.xml", "events.json", "server.log"}) {
            Main.run(terminal, "infer", data + file);
        }
    }
}
