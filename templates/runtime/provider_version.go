package runtime

import (
	"fmt"

	"github.com/providergen/providergen/templates/runtime/api"
)

// checkTableVersion refuses code that was generated for another release of the
// runtime. That can happen only where the runtime is imported in place, and not copied.
func (p *Provider) checkTableVersion() error {
	if p.TableVersion == api.TableVersion {
		return nil
	}
	// Code for version 1 does not set the field.
	return fmt.Errorf("its code was generated for table version %d, and its runtime has version %d. "+
		"The author must run providergen generate with the release that the runtime is from", max(p.TableVersion, 1), api.TableVersion)
}
