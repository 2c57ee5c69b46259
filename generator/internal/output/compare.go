package output

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// Files maps slash-separated paths to contents.
type Files map[string][]byte

// Rules say which of a folder's files may be changed. Any file with the Marker
// may be overwritten.
type Rules struct {
	// Owned are path patterns. A file that matches one, has the Marker and is no
	// longer wanted is removed.
	Owned []string
	// Unmarked are the paths of files whose format has no room for the Marker.
	Unmarked []string
}

// Change makes, rewrites or removes one file.
type Change struct {
	Path string
	// Old is nil when the file is missing, and New is nil when it is an orphan.
	Old, New []byte
}

// Plan is what it takes to bring Dir up to date, sorted by path.
type Plan struct {
	Dir     string
	Changes []Change
}

var errHandWritten = errors.New("providergen did not generate this file, and will not overwrite it: rename or remove it")

// Compare reads dir and plans the changes that bring it in line with files.
func Compare(dir string, files Files, rules Rules) (*Plan, error) {
	plan := &Plan{Dir: dir}
	var refusals []error
	for _, name := range slices.Sorted(maps.Keys(files)) {
		old, err := plan.read(name)
		if err != nil {
			return nil, err
		}
		if old != nil && bytes.Equal(unixLines(old), unixLines(files[name])) {
			continue
		}
		if ok, err := MayOverwrite(old); ok || slices.Contains(rules.Unmarked, name) {
			plan.Changes = append(plan.Changes, Change{Path: name, Old: old, New: files[name]})
		} else {
			refusals = append(refusals, fmt.Errorf("%s: %w", plan.path(name), cmp.Or(err, errHandWritten)))
		}
	}
	if err := errors.Join(append(refusals, plan.addOrphans(files, rules.Owned))...); err != nil {
		return nil, err
	}
	slices.SortFunc(plan.Changes, func(a, b Change) int { return cmp.Compare(a.Path, b.Path) })
	return plan, nil
}

func (p *Plan) addOrphans(wanted Files, patterns []string) error {
	for _, pattern := range patterns {
		// The part before the first * may lead out of Dir, as with `output: ../provider`. An
		// fs.FS refuses such a path, so the search starts from there.
		fixed, _, _ := strings.Cut(pattern, "*")
		base, _ := path.Split(fixed)
		names, err := fs.Glob(os.DirFS(p.path(base)), strings.TrimPrefix(pattern, base))
		if err != nil {
			return err
		}
		for _, name := range names {
			name = base + name
			if _, ok := wanted[name]; ok {
				continue
			}
			// What cannot be read, such as a folder, may be the author's, and is left alone.
			if old, err := p.read(name); err == nil && IsGenerated(old) {
				p.Changes = append(p.Changes, Change{Path: name, Old: old})
			}
		}
	}
	return nil
}

// Diff shows the changes as a unified diff, which is empty when there are none.
func (p *Plan) Diff() string {
	var diff strings.Builder
	for _, c := range p.Changes {
		from, to := "a/"+c.Path, "b/"+c.Path
		if c.Old == nil {
			from = "/dev/null"
		}
		if c.New == nil {
			to = "/dev/null"
		}
		diff.WriteString(udiff.Unified(from, to, string(unixLines(c.Old)), string(c.New)))
	}
	return diff.String()
}

func (p *Plan) path(name string) string { return filepath.Join(p.Dir, filepath.FromSlash(name)) }

// read returns nil for a missing file, and only then.
func (p *Plan) read(name string) ([]byte, error) {
	content, err := os.ReadFile(p.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return content, err
}

// unixLines turns CRLF into LF. Git may check files out with CRLF on Windows, and that
// must not make them stale.
func unixLines(content []byte) []byte {
	return bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
}
