package verify

import (
	"bytes"
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/output"
	"github.com/providergen/providergen/generator/internal/verify/checks"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/tfbinary"
)

// Code is where a provider's source is.
type Code struct {
	// Main is the folder of the main package, and Generated that of the generated one.
	Main, Generated string
	// Sources returns the generated files that differ from those on disk, by absolute
	// path. A nil source is a file that generate would delete.
	Sources func(*model.Provider) (map[string][]byte, error)
}

// launch builds and starts a provider that can run the fixtures. The build, and every
// Terraform command, takes time for each schema that the provider has. So it first tries
// one with only what the fixtures use, and then the whole, which hand-written code may need.
func (j Job) launch(ctx context.Context, fixtures []*checks.Fixture, opts driver.Options) (pool *driver.Pool, err error) {
	opts.Provider = j.Provider.Name
	if opts.Terraform, err = tfbinary.Find(ctx); err != nil {
		return nil, err
	}
	if part := partFor(j.Provider, fixtures, j.Code.handWritten()); len(part.Blocks()) < len(j.Provider.Blocks()) {
		if pool, err = j.Code.launch(ctx, part, opts); err == nil {
			return pool, nil
		}
	}
	return j.Code.launch(ctx, j.Provider, opts)
}

func (c Code) launch(ctx context.Context, provider *model.Provider, opts driver.Options) (*driver.Pool, error) {
	sources, err := c.Sources(provider)
	if err != nil {
		return nil, err
	}
	return driver.Launch(ctx, driver.Code{Main: c.Main, Generated: c.Generated, Overlay: sources}, opts)
}

// handWritten returns the author's source in the generated package. What cannot be
// read is left for the build to report.
func (c Code) handWritten() (all []byte) {
	files, _ := os.ReadDir(c.Generated)
	for _, file := range files {
		source, _ := os.ReadFile(filepath.Join(c.Generated, file.Name()))
		if filepath.Ext(file.Name()) == ".go" && !bytes.Contains(source, []byte(output.Marker)) {
			all = append(all, source...)
		}
	}
	return all
}

// partFor returns a provider with only the fixtures' resources, their parents, and the data
// sources that they use. A resource whose name the hand-written source
// quotes stays too, since a hook for a missing resource stops the provider.
func partFor(whole *model.Provider, fixtures []*checks.Fixture, handWritten []byte) *model.Provider {
	seen, names, readers := map[*checks.Fixture]bool{}, map[string]bool{}, map[string]bool{}
	for queue := slices.Clone(fixtures); len(queue) > 0; queue = queue[1:] {
		if r := queue[0]; !seen[r] {
			seen[r], names[r.Name] = true, true
			for _, reader := range r.Readers {
				readers[reader.Name] = true
			}
			queue = slices.AppendSeq(queue, maps.Values(r.Parents))
		}
	}
	part := *whole
	part.Ephemerals, part.Actions = nil, nil
	part.Resources = slices.DeleteFunc(slices.Clone(whole.Resources), func(r *model.Resource) bool {
		return !names[r.Name] && !bytes.Contains(handWritten, []byte(strconv.Quote(r.Name)))
	})
	part.DataSources = slices.DeleteFunc(slices.Clone(whole.DataSources), func(d *model.DataSource) bool {
		return !names[d.Name] && !readers[d.Name]
	})
	return &part
}
