# Apart from app/common, so that the command line does not load Qt Network.
rigfit_library(rigfit-hub rigfit-common Qt6::Network)
