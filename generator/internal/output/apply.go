package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
)

// Apply makes the changes. If one fails, or the program is told to stop, it undoes the others.
//
// New contents are first written to a scratch folder, where a full disk does no
// harm, and then renamed into place, so no file is ever seen half written.
func (p *Plan) Apply() error {
	if len(p.Changes) == 0 {
		return nil
	}
	// These signals would otherwise end the program between two files. One that it
	// ignores, as under nohup, stays ignored.
	stop := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) {
			signal.Notify(stop, s)
		}
	}
	defer signal.Stop(stop)

	missing := missingFolders(p.Dir)
	err := p.apply(stop)
	for _, dir := range missing {
		if err != nil {
			_ = os.Remove(dir) // It fails for a folder that someone else has put a file in, which stays.
		}
	}
	return err
}

// missingFolders returns dir and the folders above it that do not exist, the deepest first.
func missingFolders(dir string) []string {
	if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return nil
	}
	return append([]string{dir}, missingFolders(filepath.Dir(dir))...)
}

var errInterrupted = errors.New("interrupted, so no file was changed")

func (p *Plan) apply(stop <-chan os.Signal) error {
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
		if len(stop) > 0 {
			return errInterrupted
		}
		if err := os.WriteFile(staged(i), c.New, 0o666); err != nil {
			return fmt.Errorf("writing %s: %w", p.path(c.Path), err)
		}
	}
	for i, c := range p.Changes {
		if err := p.commit(c, staged(i)); err != nil {
			p.prune(c.Path)
			return errors.Join(fmt.Errorf("updating %s: %w", p.path(c.Path), err), p.undo(p.Changes[:i]))
		}
		if len(stop) > 0 {
			return errors.Join(errInterrupted, p.undo(p.Changes[:i+1]))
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
	p.prune(name)
	return nil
}

// prune deletes the empty folders above a file.
func (p *Plan) prune(name string) {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if info, err := os.Lstat(p.path(dir)); err != nil || !info.IsDir() || os.Remove(p.path(dir)) != nil {
			break
		}
	}
}
