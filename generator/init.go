package generator

import (
	"fmt"
	"maps"
	"path/filepath"

	"golang.org/x/mod/module"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/discover"
	"github.com/providergen/providergen/generator/internal/evolve"
	"github.com/providergen/providergen/generator/internal/explain"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/output"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates"
)

// InitOptions are the flags of the init command.
type InitOptions struct {
	// Dir is the new repository's folder. It may exist.
	Dir string
	// Spec is the path or the HTTP(S) URL of the API's description, and Overlays are applied to it in order.
	Spec     string
	Overlays []string
	// Name is the provider's, and Module is the path of its Go module.
	Name   string
	Module string
	// From is the path of a tfplugingen-openapi configuration to convert, in place
	// of discovering resources.
	From string
	// Adopt is the path of a file that contains the output of terraform providers schema -json for a
	// hand-written provider. The configuration then keeps that provider's schema, and the lock describes it.
	Adopt string
	// Include and Exclude are globs that choose among the resources.
	Include []string
	Exclude []string
	// DataSources proposes data sources too.
	DataSources bool
	// Actions proposes Terraform actions too.
	Actions bool
	// Version is the version of providergen that the repository's CI installs.
	// Empty means the latest.
	Version string
}

// InitResult says what Init made.
type InitResult struct {
	// Resources, DataSources and Actions are names without the provider's prefix.
	Resources   []string
	DataSources []string
	Actions     []string
	// Skipped lists what looked like a resource and cannot be one.
	Skipped []Skipped
	// Unsettled lists what InitOptions.Adopt could not match, and the guesses to check.
	Unsettled []Unsettled
	// Summary says what was found, and what was left out and why.
	Summary string
	// Notes say what the spec states and the provider does not honour, a line for each kind.
	Notes []string
	// Refetch says, in a few lines, how to fetch the spec again. It is empty for a file.
	Refetch []string
	// Kept lists the files of the scaffold that Dir already had, such as README.md.
	Kept []string
}

// Skipped is an operation that Init made no resource of.
type Skipped struct {
	// Name is the resource's, or empty when it lacks an operation.
	Name   string
	Call   string
	Reason string
}

// Init makes a provider's repository: it copies the spec, proposes a
// configuration, scaffolds and generates. It overwrites nothing, and writes
// nothing when it fails.
func Init(opts InitOptions) (*InitResult, error) {
	if err := opts.check(); err != nil {
		return nil, err
	}
	doc, specs, err := opts.loadSpec()
	if err != nil {
		return nil, err
	}
	proposal, err := discover.Propose(doc, discover.Options{
		Name: opts.Name, Spec: specs.main, Overlays: specs.overlays, Heading: specs.refetch,
		From: opts.From, Include: opts.Include, Exclude: opts.Exclude, DataSources: opts.DataSources, Actions: opts.Actions,
	})
	if err != nil {
		return nil, err
	}
	result, configText, lock := newInitResult(proposal), proposal.YAML, []byte(nil)
	if opts.Adopt != "" {
		if configText, lock, err = opts.adopt(doc, proposal, result); err != nil {
			return nil, err
		}
	}
	out, err := opts.generate(doc, configText, lock)
	if err != nil {
		return nil, err
	}
	maps.Copy(out.Files, specs.files)
	if result.Kept, err = opts.addScaffold(out, proposal.Config.Provider.Source); err != nil {
		return nil, err
	}
	if _, err := out.Write(); err != nil {
		return nil, err
	}
	result.Notes, result.Refetch = explain.Notes(out.provider), specs.refetch
	return result, nil
}

func newInitResult(proposal *discover.Proposal) *InitResult {
	result := &InitResult{Resources: proposal.Resources, DataSources: proposal.DataSources, Actions: proposal.Actions, Summary: proposal.Summary()}
	for _, skipped := range proposal.Skipped {
		result.Skipped = append(result.Skipped, Skipped(skipped))
	}
	return result
}

func (opts InitOptions) configFile() string { return filepath.Join(opts.Dir, ConfigFile) }

func (opts InitOptions) check() error {
	if err := config.CheckProviderName(opts.Name); err != nil {
		return fmt.Errorf("--name: %w", err)
	}
	if err := module.CheckImportPath(opts.Module); err != nil {
		return fault.New("--module: %v", err).WithFix("give a path such as github.com/acme/terraform-provider-acme")
	}
	if opts.Adopt != "" && opts.From != "" {
		return fault.New("--adopt and --from each decide the resources' names").WithFix("give only one of them")
	}
	if opts.Adopt != "" && opts.DataSources {
		return fault.New("--adopt makes the data sources that the hand-written provider has, and no others").WithFix("leave out --data-sources")
	}
	if exists(opts.configFile()) {
		return fault.At(fault.Position{File: opts.configFile()}, "this folder already holds a provider").
			WithFix("run providergen generate there, or give init another folder")
	}
	return nil
}

// generate renders a configuration that is not on disk yet, and adds it to the files.
//
// A hand-written provider's lock, unless it is nil, is written as it is. The code is then a
// draft, which builds and upgrades the old state. No difference is accepted: diff shows each, and generate refuses it.
func (opts InitOptions) generate(doc *spec.Document, configText, adoptedLock []byte) (out *Output, err error) {
	p := &project{dir: filepath.Clean(opts.Dir), doc: doc, unwrittenLock: adoptedLock}
	if p.config, err = config.Parse(opts.configFile(), configText); err != nil {
		return nil, err
	}
	if out, err = p.generate(opts.Module, GenerateOptions{Draft: adoptedLock != nil}); err != nil {
		return nil, err
	}
	if adoptedLock != nil {
		out.Files[evolve.LockFile] = adoptedLock
	}
	out.Files[ConfigFile] = configText
	out.Files[config.SchemaFileName] = config.JSONSchema
	out.rules = output.Rules{}
	return out, nil
}

// addScaffold adds the files that init writes once. A new Git repository often has a
// README.md or a .gitignore already; those are kept, and their names returned.
func (opts InitOptions) addScaffold(out *Output, source string) (kept []string, err error) {
	scaffold, err := templates.Scaffold(templates.Repo{Name: opts.Name, Module: opts.Module, Published: source, Generator: opts.Version})
	if err != nil {
		return nil, err
	}
	for _, name := range []string{".gitattributes", ".gitignore", "README.md"} {
		if exists(filepath.Join(opts.Dir, name)) {
			delete(scaffold, name)
			kept = append(kept, name)
		}
	}
	maps.Copy(out.Files, scaffold)
	return kept, nil
}
