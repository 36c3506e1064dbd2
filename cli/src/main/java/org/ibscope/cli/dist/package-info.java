/** What the build runs: it readies the jar for the start-up cache, and writes the man page and completions from the commands' own declarations. */
@NullMarked
package org.ibscope.cli.dist;

import org.jspecify.annotations.NullMarked;
