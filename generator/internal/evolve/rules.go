package evolve

// Level says how much a change matters to the provider's users.
type Level string

// The levels, the gravest first.
const (
	Breaking   Level = "breaking"
	Deprecated Level = "deprecated"
	Added      Level = "added"
	Changed    Level = "changed"
)

// Rule is a kind of change. Its ID must never change, since authors write it in
// scripts.
type Rule struct {
	ID    string `json:"rule"`
	Level Level  `json:"level"`
}

var (
	providerRenamed    = Rule{"provider-renamed", Breaking}
	resourceRemoved    = Rule{"resource-removed", Breaking}
	dataSourceRemoved  = Rule{"data-source-removed", Breaking}
	ephemeralRemoved   = Rule{"ephemeral-removed", Breaking}
	actionRemoved      = Rule{"action-removed", Breaking}
	resourceRenamed    = Rule{"resource-renamed", Breaking}
	identityChanged    = Rule{"identity-changed", Breaking}
	destroyChanged     = Rule{"destroy-changed", Breaking}
	queryRemoved       = Rule{"query-removed", Breaking}
	attributeRemoved   = Rule{"attribute-removed", Breaking}
	attributeRenamed   = Rule{"attribute-renamed", Breaking}
	typeChanged        = Rule{"type-changed", Breaking}
	blockToAttribute   = Rule{"block-to-attribute", Breaking}
	attributeToBlock   = Rule{"attribute-to-block", Breaking}
	requiredAdded      = Rule{"required-added", Breaking}
	inputRemoved       = Rule{"input-removed", Breaking}
	clearingAdded      = Rule{"clearing-added", Breaking}
	replacementAdded   = Rule{"replacement-added", Breaking}
	updateRemoved      = Rule{"update-removed", Breaking}
	defaultChanged     = Rule{"default-changed", Breaking}
	validatorTightened = Rule{"validator-tightened", Breaking}
	variantRemoved     = Rule{"variant-removed", Breaking}
	sensitivityLost    = Rule{"sensitivity-lost", Breaking}
	sensitivityAdded   = Rule{"sensitivity-added", Breaking}
	writeOnlyChanged   = Rule{"write-only-changed", Breaking}
	variableRemoved    = Rule{"variable-removed", Breaking}

	deprecated       = Rule{"deprecated", Deprecated}
	attributeAliased = Rule{"attribute-aliased", Deprecated}

	resourceAdded   = Rule{"resource-added", Added}
	dataSourceAdded = Rule{"data-source-added", Added}
	ephemeralAdded  = Rule{"ephemeral-added", Added}
	actionAdded     = Rule{"action-added", Added}
	queryAdded      = Rule{"query-added", Added}
	attributeAdded  = Rule{"attribute-added", Added}
	inputRelaxed    = Rule{"input-relaxed", Added}

	behaviourChanged = Rule{"behaviour-changed", Changed}
)

// breakingRules are the rules that --allow-breaking takes.
var breakingRules = []Rule{
	providerRenamed, resourceRemoved, dataSourceRemoved, ephemeralRemoved, actionRemoved, resourceRenamed, identityChanged,
	destroyChanged, queryRemoved, attributeRemoved, attributeRenamed, typeChanged, blockToAttribute, attributeToBlock, requiredAdded,
	inputRemoved, clearingAdded, replacementAdded, updateRemoved, defaultChanged, validatorTightened,
	variantRemoved, sensitivityLost, sensitivityAdded, writeOnlyChanged, variableRemoved,
}

// remedies say how providergen.yaml can spare users a breaking change.
var remedies = map[Rule]string{
	resourceRemoved:  "if it has a new name, give that `was: OLD`",
	attributeRemoved: "if the API renamed it, give the new field `name: OLD`, or `was: OLD` with `alias: true`",
	attributeRenamed: "`was: OLD` with `alias: true` keeps the old name working",
	typeChanged:      "`type:` keeps the old type where the API takes it; `type: json` always does",
	blockToAttribute: "`block:` keeps a block, and `timeouts: block` on the resource keeps that one",
	requiredAdded:    "if the API does without it, use `mode: optional_computed`",
	inputRemoved:     "if the API still takes it, use `mode: optional_computed`",
	clearingAdded:    "`mode: optional_computed`, or `unset: ignore` on the resource, leaves the value alone",
	replacementAdded: "`update:` names an operation that changes it in place",
	defaultChanged:   "`default:` keeps the old one, and `default: null` means none",
	sensitivityLost:  "`sensitive: true` keeps it hidden",
	sensitivityAdded: "if it is no secret, use `sensitive: false`",
}

// settingRemedies replace remedies for the provider block, which has no `attributes:`.
var settingRemedies = map[Rule]string{
	attributeRemoved: "if the API still takes the old credentials, `auth:` under `provider:` keeps their settings; `settings:` there keeps any other name",
	defaultChanged:   "`endpoint:` under `provider:` keeps the old one, and for another setting, `default:` under `provider.settings`",
	attributeRenamed: "`name: OLD` under `provider.settings` keeps the old name",
	variableRemoved:  "`env: [NEW, OLD]` under `provider.settings` reads both",
}

func (c Change) remedy() string {
	switch {
	case c.isByOverride:
		return "to keep the attribute, remove the override that leaves it out"
	case c.Kind == Provider:
		return settingRemedies[c.Rule]
	}
	return remedies[c.Rule]
}

// Change is one difference that users can notice.
type Change struct {
	Rule
	Kind Kind `json:"kind"`
	// Name is the block's name in Terraform, with the provider's prefix.
	Name string `json:"name"`
	// Path is the attribute's Terraform path, or empty for the block itself.
	Path    string `json:"path,omitempty"`
	Message string `json:"message"`
	// State says what becomes of stored state, where it is touched.
	State string `json:"state,omitempty"`
	// NeedsHook means that some stored state cannot be upgraded without a hook.
	NeedsHook bool `json:"needs_hook,omitempty"`

	// isByOverride means that providergen.yaml removes the attribute, and not the API.
	isByOverride bool
}
