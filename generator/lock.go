package generator

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/emit"
	"github.com/providergen/providergen/generator/internal/evolve"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates"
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

// release is the provider that a project makes now.
type release struct {
	// provider is the finished model, which the files are rendered from.
	provider *model.Provider
	// lock describes it, and report says how it differs from the lock on disk.
	lock   *evolve.Lock
	report *evolve.Report
	// warnings are about the keys without an effect that the lock tolerates, attributes that have come back, and new names that repeat the provider's.
	warnings []error
	// endsAdoption means that the lock on disk describes a hand-written resource.
	endsAdoption bool
}

// nextRelease infers the model and takes it through the lock, which can leave new
// fields out, and adds state upgrades and deprecated names.
func (p *project) nextRelease() (*release, error) {
	previous, err := p.readLock()
	if err != nil {
		return nil, err
	}
	inferred, warnings, err := infer.Tolerating(p.doc, p.config, previous.Tolerates)
	if err != nil {
		return nil, err
	}
	published, held := evolve.WithoutNewFields(inferred, previous, p.config)
	lock := evolve.Snapshot(published, p.config)
	lock.Tolerate(warnings)
	changes := lock.CompareAndInherit(previous)
	provider, err := lock.WithHistory(published)
	errs := []error{fault.Place(err, fault.Position{File: p.config.File})}
	for _, unknown := range lock.CheckWas(previous, p.config) {
		errs = append(errs, unknown.Err)
	}
	report := evolve.NewReport(previous, changes)
	report.Held = held
	warnings = slices.Concat(warnings, lock.CheckReturned(previous), repeatedPrefixes(p.config, previous))
	return &release{provider, lock, report, warnings, previous.HasAdopted()}, errors.Join(errs...)
}

// addLock renders the release's lock, unless it is a draft. It returns a *BreakingError unless the options
// accept every breaking change.
func (r *release) addLock(out *Output, opts GenerateOptions) error {
	for _, warning := range r.warnings {
		out.Warnings = append(out.Warnings, warning.Error())
	}
	if opts.Draft {
		out.Report = r.report.DraftText()
		return nil
	}
	refused, err := r.lock.Accept(r.report.Changes, evolve.Allowance{All: opts.AllowAllBreaking, Rules: opts.AllowBreaking})
	if err != nil {
		return err
	}
	if len(refused) > 0 {
		report := r.report.Refusal(refused)
		return &BreakingError{Rules: report.BreakingRules(), allowed: opts.AllowBreaking, report: report.Text()}
	}
	text, err := r.lock.Bytes()
	out.addUnmarked(evolve.LockFile, text)
	if out.Report = r.report.GenerateText(); r.report.SchemaOnly {
		out.Report += r.newFormatNote()
	}
	if r.endsAdoption {
		out.Report += "The lock now takes this provider as released, in place of the hand-written one. To change more " +
			"before you release, first restore the lock, and then use providergen generate --draft.\n"
	}
	return err
}

// newFormatNote tells an author whose lock has format 1 what no comparison can.
func (r *release) newFormatNote() string {
	note := fmt.Sprintf("The lock goes from format 1 to format %d, which also records behaviour. This time only the schema was compared.\n", r.lock.Format)
	if r.lock.Runtime != "" {
		note += "The runtime in " + templates.RuntimeDir + " is replaced by this release's.\n"
	}
	return note + "Commit the result before you change anything else, so that the next report shows only your own changes.\n"
}

// checkLockIsKept fails when the lock is missing but the generated code has state
// upgrades. They come from the lock, so regenerating would drop them, and users could
// no longer open their older state.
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
	if p.unwrittenLock != nil {
		return evolve.ParseLock(file, p.unwrittenLock)
	}
	data, err := fault.ReadText(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return evolve.ParseLock(file, data)
}
