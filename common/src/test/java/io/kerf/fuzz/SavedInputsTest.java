package io.kerf.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the fuzzer's seeds, among which is each input that has ever found a fault. */
class SavedInputsTest {
    @ParameterizedTest
    @EnumSource
    void savedInputsGiveTheOraclesRowsOrAKerfError(Target target) throws IOException {
        try (Stream<Path> listing =
                Files.list(Path.of("src/test/resources/fuzz", target.name().toLowerCase(Locale.ROOT)))) {
            List<Path> inputs = listing.toList();
            assertThat(inputs).isNotEmpty();
            for (Path input : inputs) {
                assertThatCode(() -> target.run(Files.readAllBytes(input)))
                        .as("%s", input)
                        .doesNotThrowAnyException();
            }
        }
    }
}
