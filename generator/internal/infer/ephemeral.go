package infer

import (
	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/tree"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

func (b *block) ephemeral(cfg *config.Ephemeral) *model.Ephemeral {
	b.cfg = &cfg.Block
	open, closing := b.load(cfg.Open), b.load(cfg.Close)
	if b.create = open; b.err != nil {
		return nil
	}
	b.findInput(open, open.response)
	b.findObject(open, nil)
	b.needProperties(open, open.object)
	if !b.build(tree.Sides{tree.Create: withProperties(open.input), tree.Read: open.object}, tree.Options{}) {
		return nil
	}
	b.bindCreate(open)
	open.out.Call, _ = b.bindPath(open.spec, nil)
	b.addParameters(open)
	if closing != nil {
		b.bindLater(closing)
		b.completeBody(closing)
		b.addParameters(closing)
	}
	return &model.Ephemeral{Block: b.finish(open), API: api.Ephemeral{Open: open.operation(), Close: closing.operation()}}
}
