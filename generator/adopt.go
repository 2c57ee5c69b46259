package generator

import (
	"cmp"

	"github.com/providergen/providergen/generator/internal/evolve"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/output"
)

// AdoptOptions are the arguments of the adopt command.
type AdoptOptions struct {
	// Config is the configuration's path. Empty means ConfigFile.
	Config string
	// Schemas is a file that contains the output of terraform providers schema -json.
	Schemas string
	// Names are the resources and data sources to adopt. None means the whole provider.
	Names []string
}

// Adopt renders a lock that describes a hand-written provider, so that Diff and
// Generate compare the generated one with it. It writes nothing.
func Adopt(opts AdoptOptions) (*Output, error) {
	p, err := loadConfig(opts.Config)
	if err != nil {
		return nil, err
	}
	dump, err := fault.ReadText(opts.Schemas)
	if err != nil {
		return nil, err
	}
	handWritten, err := evolve.ParseSchemas(opts.Schemas, dump, p.config.Provider.Name)
	if err != nil {
		return nil, err
	}
	lock, err := p.readLock()
	if err != nil {
		return nil, err
	}
	lock = cmp.Or(lock, &evolve.Lock{Format: handWritten.Format, Provider: handWritten.Provider})
	if err := lock.Adopt(handWritten, opts.Names); err != nil {
		return nil, err
	}
	text, err := lock.Bytes()
	if err != nil {
		return nil, err
	}
	return &Output{Dir: p.dir, Files: output.Files{evolve.LockFile: text}, rules: output.Rules{Unmarked: []string{evolve.LockFile}}}, nil
}
