package org.ibscope.cli.dist;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Gives picocli's classes in the command's jar the stack maps that their Java 5 format lacks. The start-up cache cannot
 * hold a class without them, so each run would load and verify it anew.
 */
public final class StackMaps {
    private static final ClassFile CLASS_FILES = ClassFile.of(
            ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
            ClassFile.ClassHierarchyResolverOption.of(
                    ClassHierarchyResolver.ofClassLoading(StackMaps.class.getClassLoader())));

    private StackMaps() {}

    /** Takes the jar, and changes it in place. */
    public static void main(String[] args) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]))) {
            for (Path file : classesIn(jar.getPath("picocli"))) {
                Files.write(file, addTo(Files.readAllBytes(file)));
            }
        }
    }

    private static List<Path> classesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".class")).toList();
        }
    }

    /** Only code that is written anew gets them, hence the transform that changes nothing. */
    static byte[] addTo(byte[] classFile) {
        ClassTransform raiseVersion = (builder, element) -> builder.with(
                element instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0) : element);
        return CLASS_FILES.transformClass(
                CLASS_FILES.parse(classFile),
                raiseVersion.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)));
    }
}
