package emit

import (
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// kind is one of the four sorts of block. No kind's goType or words end in another's,
// so blocks of different kinds can never get the same identifier or file name.
type kind struct {
	goType string
	words  string
	schema string
}

var (
	resourceKind   = kind{"Resource", "resource", framework + "/resource/schema"}
	dataSourceKind = kind{"DataSource", "data source", framework + "/datasource/schema"}
	ephemeralKind  = kind{"Ephemeral", "ephemeral", framework + "/ephemeral/schema"}
	actionKind     = kind{"Action", "action", framework + "/action/schema"}

	kinds = []kind{resourceKind, dataSourceKind, ephemeralKind, actionKind}
)

// block is the content of one file.
type block struct {
	model.Block
	kind kind
	// operations is the kind's own api type.
	operations any
	history    api.History
}

func blocksOf(p *model.Provider) []block {
	var blocks []block
	for _, r := range p.Resources {
		blocks = append(blocks, block{Block: r.Block, kind: resourceKind, operations: r.API, history: r.History})
	}
	for _, d := range p.DataSources {
		blocks = append(blocks, block{Block: d.Block, kind: dataSourceKind, operations: d.API})
	}
	for _, e := range p.Ephemerals {
		blocks = append(blocks, block{Block: e.Block, kind: ephemeralKind, operations: e.API})
	}
	for _, a := range p.Actions {
		blocks = append(blocks, block{Block: a.Block, kind: actionKind, operations: a.API})
	}
	return blocks
}

// fileName drops a leading underscore, because Go ignores a file that has one.
func (b block) fileName() string {
	return strings.TrimLeft(b.Name+"_"+strings.ReplaceAll(b.kind.words, " ", "_")+fileSuffix, "_")
}

func (b block) identifier() string { return naming.Go(b.Name + " " + b.kind.words) }

// checkNames refuses two blocks that would have the same Go identifier, such as
// ip_range and ip__range, since the generated package would not compile.
func checkNames(blocks []block) error {
	taken := map[string]string{}
	for _, b := range blocks {
		if other, ok := taken[b.identifier()]; ok {
			return fault.New("%s %q and %q would both be %s in Go", b.kind.words, other, b.Name, b.identifier()).
				WithFix("rename one of them")
		}
		taken[b.identifier()] = b.Name
	}
	return nil
}

func (w writer) blockFile(provider string, b block) *jen.File {
	schemaFunc := b.identifier() + "Schema"
	var fields fields
	fields.text("Name", b.Name)
	fields.literal(w, "API", b.operations)
	fields.add("Schema", jen.Id(schemaFunc))
	fields.literal(w, "Attributes", b.Root.Table())
	fields.literal(w, historyField, b.history)

	f := w.newFile()
	f.Commentf("%s is the %s_%s %s.", b.identifier(), provider, b.Name, b.kind.words)
	f.Var().Id(b.identifier()).Op("=").Op("&").Qual(w.runtime, b.kind.goType).Add(lines(fields...))
	f.Line()
	s := schemaWriter{writer: w, pkg: b.kind.schema}
	f.Func().Id(schemaFunc).Params().Qual(s.pkg, "Schema").Block(jen.Return(s.schema(b.Root)))
	return f
}
