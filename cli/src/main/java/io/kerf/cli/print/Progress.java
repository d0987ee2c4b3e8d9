package io.kerf.cli.print;

import java.time.Duration;
import java.util.function.DoubleSupplier;

/** Keeps the status line up to date while work goes on. Work that ends within a second shows nothing. */
public final class Progress implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final Duration PERIOD = Duration.ofMillis(200);
    private static final int BAR_COLUMNS = 30;

    private final Screen screen;
    private final Thread painter;

    private Progress(Screen screen, String activity, DoubleSupplier done) {
        this.screen = screen;
        this.painter = Thread.ofPlatform().daemon().name("progress").unstarted(() -> paint(activity, done));
    }

    /** Starts to show the time taken, and the fraction {@code done} unless that is NaN. */
    public static Progress of(Screen screen, String activity, DoubleSupplier done) {
        Progress progress = new Progress(screen, activity, done);
        if (screen.showsStatus()) {
            progress.painter.start();
        }
        return progress;
    }

    public static Progress of(Screen screen, String activity) {
        return of(screen, activity, () -> Double.NaN);
    }

    private void paint(String activity, DoubleSupplier done) {
        long start = System.nanoTime();
        try {
            Thread.sleep(PATIENCE);
            while (true) {
                double fraction = done.getAsDouble();
                String bar = Double.isNaN(fraction)
                        ? ""
                        : " ▕" + Text.padRight(Text.bar(fraction, BAR_COLUMNS), BAR_COLUMNS) + "▏ "
                                + (int) (100 * Math.min(1, fraction)) + "%";
                long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
                synchronized (screen) {
                    if (Thread.currentThread().isInterrupted()) {
                        return;
                    }
                    screen.status(activity + bar + "  " + seconds + " s");
                }
                Thread.sleep(PERIOD);
            }
        } catch (InterruptedException _) {
            // The work is done.
        }
    }

    @Override
    public void close() {
        painter.interrupt();
        screen.clearStatus();
    }
}
