package org.ibscope.cli.dist;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class StackMapsTest {
    private static byte[] picocli() throws IOException {
        try (InputStream in = requireNonNull(CommandLine.class.getResourceAsStream("CommandLine.class"))) {
            return in.readAllBytes();
        }
    }

    /** When this fails, {@link StackMaps} can go. */
    @Test
    void picocliStillComesWithoutThem() throws IOException {
        assertThat(ClassFile.of().parse(picocli()).majorVersion()).isEqualTo(ClassFile.JAVA_5_VERSION);
    }

    @Test
    void theResultPassesTheVerifierThatNeedsThem() throws IOException {
        byte[] raised = StackMaps.addTo(picocli());

        assertThat(ClassFile.of().parse(raised).majorVersion()).isEqualTo(ClassFile.JAVA_8_VERSION);
        assertThat(ClassFile.of().verify(raised)).isEmpty();
    }
}
