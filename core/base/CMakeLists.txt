assay_library(base SOURCES chart.cpp diagnostic.cpp floatarray.cpp loop.cpp parallel.cpp random.cpp text.cpp)
