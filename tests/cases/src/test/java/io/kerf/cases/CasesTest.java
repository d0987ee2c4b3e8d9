package io.kerf.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CasesTest {
    @Test
    void everyCaseHasItsDataAndRejectsAWrongOutcome() {
        assertThat(Cases.bundled()).isNotEmpty();
        assertThat(Stream.concat(Cases.bundled().stream(), Cases.corpus().stream()))
                .allSatisfy(each -> {
                    assertThat(each.path()).exists();
                    assertThatThrownBy(() -> each.verify("wrong", () -> List.of(List.of("?"))))
                            .isInstanceOf(AssertionError.class);
                });
    }

    @Test
    void rowsMatchInAnyOrderButOnlyOnce() {
        assertThat(Rows.same(List.of(List.of(1.5), List.of("a")), List.of(List.of("a"), List.of("1.50"))))
                .isTrue();
        assertThat(Rows.same(List.of(List.of(1)), List.of(List.of(1), List.of(1))))
                .isFalse();
        assertThat(Rows.same(List.of(List.of("01")), List.of(List.of(1)))).isFalse();
    }
}
