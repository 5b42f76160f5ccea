assay_library(base SOURCES chart.cpp diagnostic.cpp parallel.cpp random.cpp text.cpp)
