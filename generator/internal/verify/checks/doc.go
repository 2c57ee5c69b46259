// Package checks takes one resource through its life with real Terraform, and
// compares each step with what the API itself says.
//
// A script is the run of all checks on one resource. It makes objects in turn:
//
//  1. The author's example, or else one with the required inputs, which is destroyed at once.
//  2. One with all inputs. Data sources read it, each input is updated, the object is changed through
//     the API and imported, and then each optional input is removed.
//  3. One whose collections are unknown until apply, and one whose scalars are.
//     The last is deleted through the API.
//  4. One for each other variant of its unions.
//
// Whatever happens, the script ends by removing all that it made.
package checks
