package generator

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/emit"
	"github.com/providergen/providergen/generator/internal/evolve"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer"
)

// BreakingError is Generate's refusal of changes that would break the provider's users.
type BreakingError struct {
	// Rules are the ids that GenerateOptions.AllowBreaking lacks.
	Rules []string

	// allowed are the ids that it has.
	allowed []string
	report  string
}

// Error lists the changes, and says how to accept them.
func (e *BreakingError) Error() string {
	all := slices.Sorted(slices.Values(slices.Concat(e.Rules, e.allowed)))
	return e.report + "Nothing was written. To accept these changes, run:\n  providergen generate --allow-breaking=" + strings.Join(all, ",")
}

// addLock renders the next lock, and returns a *BreakingError unless the options
// accept every breaking change.
func (p *project) addLock(out *Output, opts GenerateOptions) error {
	if err := p.checkLockIsKept(); err != nil && !opts.AllowAllBreaking {
		return err
	}
	lock, report, err := p.applyLock()
	if err != nil {
		return err
	}
	refused, err := lock.Accept(report.Changes, evolve.Allowance{All: opts.AllowAllBreaking, Rules: opts.AllowBreaking})
	if err != nil {
		return err
	}
	if len(refused) > 0 {
		report := evolve.NewReport(nil, refused)
		return &BreakingError{Rules: report.BreakingRules(), allowed: opts.AllowBreaking, report: report.Text()}
	}
	text, err := lock.Bytes()
	out.addUnmarked(evolve.LockFile, text)
	out.BehaviourReport = report.BehaviourText()
	return err
}

// applyLock gives the model what the lock implies: it holds new fields back, and
// adds history and aliases. It returns the next lock, and the changes that lead to it.
func (p *project) applyLock() (*evolve.Lock, *evolve.Report, error) {
	previous, err := p.readLock()
	if err != nil {
		return nil, nil, err
	}
	if len(evolve.Hold(previous, p.provider, p.config)) > 0 {
		if p.provider, err = infer.Provider(p.doc, p.config); err != nil {
			return nil, nil, err
		}
	}
	lock := evolve.Snapshot(p.provider, p.config)
	changes := lock.CompareAndInherit(previous)
	errs := []error{fault.Place(lock.Attach(p.provider), fault.Position{File: p.config.File})}
	for _, unknown := range lock.CheckWas(previous, p.config) {
		errs = append(errs, unknown.Err)
	}
	return lock, evolve.NewReport(previous, changes), errors.Join(errs...)
}

// checkLockIsKept refuses to go on without the lock that the generated state
// upgraders came from, since they would be lost.
func (p *project) checkLockIsKept() error {
	if exists(p.path(evolve.LockFile)) {
		return nil
	}
	if file := emit.FileWithHistory(os.DirFS(p.path(p.config.Output))); file != "" {
		return fault.At(fault.Position{File: p.path(evolve.LockFile)}, "the lock is missing, and without it %s would lose its state upgrades", file).
			WithFix("restore the lock from version control; or, if no release has them, run providergen generate --allow-breaking")
	}
	return nil
}

// readLock returns nil when there is no lock yet.
func (p *project) readLock() (*evolve.Lock, error) {
	file := p.path(evolve.LockFile)
	data, err := fault.ReadText(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return evolve.ParseLock(file, data)
}
