package io.kerf.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;

/** Writes a run's results beside them, as a Markdown table and as a chart. */
public final class Report {
    private static final int LABEL_WIDTH = 470;
    private static final int BAR_WIDTH = 360;
    private static final int ROW_HEIGHT = 20;

    private Report() {}

    static void main() throws IOException {
        List<Result> results =
                Files.readAllLines(Bench.results()).stream().map(Result::parse).toList();
        Files.writeString(Bench.results().resolveSibling("results.md"), table(results));
        Files.writeString(
                Bench.results().resolveSibling("results.svg"),
                chart(results.stream().filter(result -> result.goal() >= 1).toList()));
        IO.println("The table and the chart are in " + Bench.results().getParent());
    }

    private static String table(List<Result> results) {
        StringBuilder table = new StringBuilder("""
                | Work | Kerf, s | Peer | Peer, s | Kerf is | Goal |
                | --- | ---: | --- | ---: | --- | --- |
                """);
        String race = "";
        for (Result result : results) {
            boolean first = !result.race().equals(race);
            race = result.race();
            table.append(String.format(
                    Locale.ROOT,
                    "| %s | %s | %s | %.3f | %s | %s |\n",
                    first ? race.replace("|", "\\|") : "",
                    first ? String.format(Locale.ROOT, "%.3f", result.kerfSeconds()) : "",
                    result.peer(),
                    result.peerSeconds(),
                    result.ratioText(),
                    result.goalText()));
        }
        return table.toString();
    }

    private static String chart(List<Result> results) {
        double scale =
                BAR_WIDTH / results.stream().mapToDouble(Result::ratio).max().orElse(1);
        StringBuilder svg = new StringBuilder(String.format(
                Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">
                <rect width="100%%" height="100%%" fill="white"/>
                <text x="%d" y="18" font-weight="bold">How many times as fast Kerf is; a black tick is the goal</text>
                """, LABEL_WIDTH + BAR_WIDTH + 60, ROW_HEIGHT * (results.size() + 2), LABEL_WIDTH));
        int y = 30;
        for (Result result : results) {
            String label = (result.race() + " / " + result.peer())
                    .replace("&", "&amp;")
                    .replace("<", "&lt;");
            svg.append(String.format(
                    Locale.ROOT,
                    """
                    <text x="%d" y="%d" text-anchor="end">%s</text>
                    <rect x="%d" y="%d" width="%.1f" height="14" fill="%s"/>
                    <rect x="%.1f" y="%d" width="2" height="14"/>
                    <text x="%.1f" y="%d">%.1f</text>
                    """,
                    LABEL_WIDTH - 8,
                    y + 11,
                    label,
                    LABEL_WIDTH,
                    y,
                    result.ratio() * scale,
                    result.ratio() < result.goal() ? "#e8a33d" : "#5b9bd5",
                    LABEL_WIDTH + result.goal() * scale - 1,
                    y,
                    LABEL_WIDTH + Math.max(result.ratio(), result.goal()) * scale + 6,
                    y + 11,
                    result.ratio()));
            y += ROW_HEIGHT;
        }
        return svg.append("</svg>\n").toString();
    }
}
