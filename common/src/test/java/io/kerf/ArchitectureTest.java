package io.kerf;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** The data's path. A package may use only those before it. */
    private static final List<String> ORDER = List.of(
            "schema",
            "options",
            "text",
            "vector",
            "filter",
            "layout",
            "cobol",
            "plan",
            "open",
            "frame",
            "cut",
            "decode",
            "typed",
            "sequence",
            "table",
            "write",
            "mapreduce");

    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

    @Test
    void packagesFollowTheDatasPath() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).filter(name -> !name.equals("io.kerf")))
                .allMatch(name -> ORDER.contains(name.split("\\.", -1)[2]), "has a place in the order");
        for (int i = 0; i + 1 < ORDER.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage("io.kerf", "io.kerf." + ORDER.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(ORDER.subList(i + 1, ORDER.size())))
                    .check(CLASSES);
        }
        slices().matching("io.kerf.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void parsingKnowsNothingOfHadoop() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of("plan", "open", "sequence", "table", "write", "mapreduce")))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.hadoop..")
                .check(CLASSES);
    }

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "io.kerf." + name + "..").toArray(String[]::new);
    }
}
