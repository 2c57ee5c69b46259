package emit

import (
	"slices"
	"strings"
)

// groupImports splits jennifer's single block of imports into the standard library,
// the framework and the runtime. Otherwise an editor that runs goimports would change
// the file, and generate --check would call it stale.
func groupImports(source string) string {
	const opening, closing = "\nimport (\n", "\n)\n"
	head, rest, found := strings.Cut(source, opening)
	if !found {
		return source
	}
	block, body, _ := strings.Cut(rest, closing)

	var standard, thirdParty, own string
	for line := range strings.Lines(block + "\n") {
		switch {
		case strings.Contains(line, `"`+framework):
			thirdParty += line
		case strings.Contains(line, `"`+regexpPackage+`"`):
			standard += line
		default:
			own += line
		}
	}
	groups := slices.DeleteFunc([]string{standard, thirdParty, own}, func(group string) bool { return group == "" })
	return head + opening + strings.TrimSuffix(strings.Join(groups, "\n"), "\n") + closing + body
}
