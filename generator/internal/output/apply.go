package output

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
)

// Apply makes the changes. If one fails, it undoes the others.
//
// New contents are first written to a scratch folder, where a full disk does no
// harm, and then renamed into place, so no file is ever seen half written.
func (p *Plan) Apply() error {
	if len(p.Changes) == 0 {
		return nil
	}
	if err := os.MkdirAll(p.Dir, 0o777); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(p.Dir, ".providergen-")
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", p.Dir, err)
	}
	defer os.RemoveAll(scratch)

	staged := func(i int) string { return filepath.Join(scratch, strconv.Itoa(i)) }
	for i, c := range p.Changes {
		if err := os.WriteFile(staged(i), c.New, 0o666); err != nil {
			return fmt.Errorf("writing %s: %w", p.path(c.Path), err)
		}
	}
	for i, c := range p.Changes {
		if err := p.commit(c, staged(i)); err != nil {
			return errors.Join(fmt.Errorf("updating %s: %w", p.path(c.Path), err), p.undo(p.Changes[:i]))
		}
	}
	return nil
}

func (p *Plan) commit(c Change, staged string) error {
	if c.New == nil {
		return p.remove(c.Path)
	}
	if err := p.makeFolder(c.Path); err != nil {
		return err
	}
	return os.Rename(staged, p.path(c.Path))
}

func (p *Plan) undo(done []Change) error {
	var failures []error
	for _, c := range slices.Backward(done) {
		if c.Old == nil {
			failures = append(failures, p.remove(c.Path))
		} else {
			failures = append(failures, p.makeFolder(c.Path), os.WriteFile(p.path(c.Path), c.Old, 0o666))
		}
	}
	return errors.Join(failures...)
}

func (p *Plan) makeFolder(name string) error { return os.MkdirAll(p.path(path.Dir(name)), 0o777) }

// remove deletes a file, and the folders that this leaves empty.
func (p *Plan) remove(name string) error {
	if err := os.Remove(p.path(name)); err != nil {
		return err
	}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if info, err := os.Lstat(p.path(dir)); err != nil || !info.IsDir() || os.Remove(p.path(dir)) != nil {
			break
		}
	}
	return nil
}
