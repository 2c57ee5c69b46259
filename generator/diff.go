package generator

import (
	"bytes"
	"errors"
	"io"
	"os/exec"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/discover"
	"github.com/providergen/providergen/generator/internal/evolve"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/preview"
)

// DiffOptions are the flags of the diff command.
type DiffOptions struct {
	// Config is the configuration's path. Empty means ConfigFile.
	Config string
	// Against is a git ref whose lock is the baseline. Empty means the lock on disk.
	Against string
	// Format is text, markdown or json. Empty means text.
	Format string
	// States are the paths of Terraform state files. For each of their objects, the report
	// has the request that would read it, or says why the object would be lost.
	States []string
}

// Diff writes what today's spec and configuration mean for the provider's users.
// It reports whether there are findings: a breaking change, configuration that
// no longer fits the spec, or a stored object that would be lost.
func Diff(w io.Writer, opts DiffOptions) (findings bool, err error) {
	if !slices.Contains([]string{"", "text", "markdown", "json"}, opts.Format) {
		return false, fault.New("--format is text, markdown or json, not %q", opts.Format)
	}
	p, err := load(opts.Config)
	if err != nil {
		return false, err
	}
	report, err := p.diff(opts.Against, opts.States)
	if err != nil {
		return false, err
	}
	switch opts.Format {
	case "json":
		err = writeJSON(w, report)
	case "markdown":
		_, err = io.WriteString(w, report.Markdown())
	default:
		_, err = io.WriteString(w, report.Text())
	}
	return report.HasFindings(), err
}

func (p *project) diff(against string, states []string) (*evolve.Report, error) {
	locked, err := p.readLock()
	if err != nil {
		return nil, err
	}
	baseline, err := p.baseline(locked, against)
	if err != nil {
		return nil, err
	}
	inferred, problems := p.inferPartly(locked)
	published, leftOut := evolve.WithoutNewFields(inferred, locked, p.config)
	next := evolve.Snapshot(published, p.config)
	changes := next.CompareAndInherit(locked)
	for _, unknown := range next.CheckWas(locked, p.config) {
		problems = append(problems, evolve.Problem{Kind: unknown.Kind, Name: unknown.Name, Message: oneLine(unknown.Err)})
	}
	previews, err := p.previewStates(states, published, problems, next, locked, baseline)
	if err != nil {
		return nil, err
	}
	if against != "" {
		// The first comparison gave next every name that its attributes have had, so a
		// rename since the ref is not mistaken for a removal and an addition.
		changes = next.CompareAndInherit(baseline)
	}
	report := evolve.NewReport(baseline, changes)
	report.AddProblems(problems)
	report.Held, report.States = append(report.Held, leftOut...), previews
	if len(problems) == 0 {
		report.Offers = p.offers(next, locked)
	}
	for _, s := range discover.Unused(p.doc, p.config) {
		report.Unused = append(report.Unused, evolve.Unused{Name: s.Name, Calls: s.Calls, Config: s.YAML})
	}
	return report, nil
}

// previewStates says what the provider that next describes would make of some state files. earlier may hold nil.
func (p *project) previewStates(files []string, published *model.Provider, problems []evolve.Problem, next *evolve.Lock, earlier ...*evolve.Lock) ([]evolve.State, error) {
	if len(files) == 0 {
		return nil, nil
	}
	provider, err := next.WithHistory(published)
	if err != nil {
		return nil, fault.Place(err, fault.Position{File: p.config.File})
	}
	return preview.States(files, provider, p.doc, append(earlier, next), problems)
}

// offers says what each value that opt_in lacks would change in the provider that today describes.
func (p *project) offers(today, locked *evolve.Lock) []evolve.Offer {
	var offers []evolve.Offer
	for _, one := range config.AllOptIns {
		if p.config.OptIn.Has(one) {
			continue
		}
		with := &project{dir: p.dir, config: p.config.WithOptIn(one), doc: p.doc}
		if one == config.OverlayAppend && (p.doc.ReplacedArrays == nil || with.loadSpec() != nil) {
			continue // It would change nothing, or the overlays work only without it.
		}
		inferred, problems := with.inferPartly(locked)
		published, _ := evolve.WithoutNewFields(inferred, locked, with.config)
		report := evolve.NewReport(nil, evolve.Snapshot(published, with.config).CompareAndInherit(today))
		if report.AddProblems(problems); len(report.Changes) > 0 {
			offers = append(offers, evolve.Offer{OptIn: string(one), Changes: report.Changes})
		}
	}
	return offers
}

// inferPartly models the blocks that can be built, and returns the problems of the
// rest, so that one stale override does not hide all other changes from the report.
func (p *project) inferPartly(locked *evolve.Lock) (*model.Provider, []evolve.Problem) {
	provider, found := infer.Partial(p.doc, p.config)
	var problems []evolve.Problem
	if err := infer.AddSettings(provider, p.doc, &p.config.Provider); err != nil {
		problems = append(problems, evolve.Problem{Kind: evolve.Provider, Name: provider.Name, LeftOut: provider.Settings == nil, Message: oneLine(err)})
	}
	for _, f := range found {
		if !f.LeftOut && locked.Tolerates(f.Err) {
			continue
		}
		if known, ok := errors.AsType[*fault.Error](f.Err); ok && p.lostItsPath(f) {
			f.Err = known.WithFix("")
		}
		name := provider.Name
		if f.Kind != infer.KindProvider {
			name += "_" + f.Name
		}
		problems = append(problems, evolve.Problem{
			Kind: evolve.Kind(f.Kind), Name: name, LeftOut: f.LeftOut, Message: oneLine(f.Err),
		})
	}
	return provider, problems
}

// lostItsPath reports whether a resource's create is gone from the spec. That is
// not a misspelling, so the usual advice to use the nearest operation would be wrong.
func (p *project) lostItsPath(problem infer.Problem) bool {
	return problem.Kind == infer.KindResource && !p.doc.Has(string(p.config.Resources[problem.Name].Create.Call))
}

// oneLine spells an error for a report, which has one line for each problem.
func oneLine(err error) string {
	return strings.NewReplacer("\n  ", "; ", "\n", "; ").Replace(err.Error())
}

// baseline returns the lock to compare with: that of a git ref, or else the one on disk.
func (p *project) baseline(locked *evolve.Lock, ref string) (*evolve.Lock, error) {
	if ref == "" && locked == nil {
		return nil, fault.At(fault.Position{File: p.path(evolve.LockFile)}, "there is no lock to compare with").
			WithFix("run providergen generate before the spec changes, or providergen adopt for a hand-written provider")
	}
	if ref == "" {
		return locked, nil
	}
	object := ref + ":./" + evolve.LockFile
	data, err := exec.Command("git", "-C", p.dir, "cat-file", "blob", "--end-of-options", object).Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		err = errors.New(strings.TrimPrefix(string(bytes.TrimSpace(failed.Stderr)), "fatal: "))
	}
	if err != nil {
		return nil, fault.New("--against %s: git cannot show %s: %v", ref, evolve.LockFile, err).
			WithFix("name a commit, tag or branch that has the lock; a shallow clone must fetch it first")
	}
	return evolve.ParseLock(object, data)
}
