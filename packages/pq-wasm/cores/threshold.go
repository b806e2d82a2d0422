package cores

// #include "threshold.h"
import "C"

import (
	"errors"
	"unsafe"
)

// ThresholdImageSize is in bytes. Package threshold has the protocol around this arithmetic.
const ThresholdImageSize = C.THRESHOLD_IMAGE_BYTES

var ErrThresholdFormat = errors.New("a committee's roster, key or envelope is malformed")

// ThresholdSupports reports whether there are parameters for t of n.
func ThresholdSupports(t, n uint8) bool {
	return C.threshold_instances(C.uint32_t(t), C.uint32_t(n)) != 0
}

// ThresholdAreImages reports whether data is whole images, with every coefficient in range.
func ThresholdAreImages(data []byte) bool {
	return C.threshold_check_images(pointer(data), length(data)) == C.THRESHOLD_OK
}

// ThresholdPublicKey gives the ML-DSA-44 key of t, n, rho and the subsets' images.
// It takes no transform, so the core's tables are not filled for it.
func ThresholdPublicKey(material []byte) ([]byte, error) {
	key, work := make([]byte, C.THRESHOLD_PUBLIC_KEY_BYTES), newWorkspace(C.threshold_workspace())
	if C.threshold_public_key(pointer(key), pointer(material), length(material), unsafe.Pointer(pointer(work))) != C.THRESHOLD_OK {
		return nil, ErrThresholdFormat
	}
	return key, nil
}
