package generator

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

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

// evolve gives the model its past and returns the new lock, if the options
// accept all that breaks.
func (p *project) evolve(opts GenerateOptions) ([]byte, error) {
	lock, changes, err := p.applyLock()
	if err != nil {
		return nil, err
	}
	refused, err := lock.Accept(changes, evolve.Allowance{All: opts.AllowAllBreaking, Rules: opts.AllowBreaking})
	if err != nil {
		return nil, err
	}
	if len(refused) > 0 {
		report := evolve.NewReport(refused)
		return nil, &BreakingError{Rules: report.BreakingRules(), allowed: opts.AllowBreaking, report: report.Text()}
	}
	return lock.Bytes()
}

// applyLock gives the model what the lock implies: it holds new fields back, and
// adds history and aliases. It returns the next lock, and the changes that lead to it.
func (p *project) applyLock() (*evolve.Lock, []evolve.Change, error) {
	previous, err := p.readLock()
	if err != nil {
		return nil, nil, err
	}
	if len(evolve.Hold(previous, p.provider, p.config)) > 0 {
		if p.provider, err = infer.Provider(p.doc, p.config); err != nil {
			return nil, nil, err
		}
	}
	lock := p.snapshot()
	changes := lock.Follow(previous)
	return lock, changes, fault.Place(lock.Attach(p.provider), fault.Position{File: p.config.File})
}

func (p *project) snapshot() *evolve.Lock {
	for _, r := range p.provider.Resources {
		r.History.Was = p.config.Resources[r.Name].Was
	}
	return evolve.Snapshot(p.provider)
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
