package convention

import "regexp"

// These are the parts of a path that say nothing of what it holds. Discovery leaves
// them out of a name, so /api/v2/disks.json gives the resource disk.
var (
	// VersionSegment matches a segment such as v2, v1beta1 or 2010-04-01.
	VersionSegment = regexp.MustCompile(`^(v\d+([._]\d+)*((alpha|beta)\d*)?|[\d._-]+)$`)
	// FormatSuffix matches the end of a path that picks the reply's format.
	FormatSuffix = regexp.MustCompile(`(\.json|\.?\{format\})$`)
)
